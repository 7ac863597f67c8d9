export type FailureKind =
  | 'retired'
  | 'not-found'
  | 'key-rejected'
  | 'rate-limited'
  | 'too-large'
  | 'refused'
  | 'server-error'
  | 'unreachable'
  | 'cut'
  | 'nonsense'
  | 'stalled'
  | 'deadline'
  | 'threw';

/** Holds none of the provider's text, which may quote a key, an account or the task. */
export class ModelFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    readonly details: { status?: number; retryAfterMs?: number } = {},
  ) {
    super(kind);
  }
}

/** What a warning calls the things that its reader can change. */
export interface SettingNames {
  key: string;
  model: string;
  url: string;
}

/** `model` is a phrase such as "The model openai/gpt-oss-120b". */
export function describeFailure(
  { kind, details: { status } }: ModelFailure,
  model: string,
  settings: SettingNames,
): string {
  const http = status === undefined ? '' : ` (HTTP ${status})`;
  const warnings: Record<FailureKind, string> = {
    retired: `${model} is retired or unknown. Set ${settings.model} to a current model.`,
    'not-found': `${model} was not found${http}. Check ${settings.model} and ${settings.url}.`,
    'key-rejected': `The model's server rejected the key${http}. Check ${settings.key}.`,
    'rate-limited': `${model} is over its rate limit.`,
    'too-large': `${model} refused the task as too long.`,
    refused: `${model} refused the request${http}.`,
    'server-error': `${model} failed with a server error${http}.`,
    unreachable: `The model's server could not be reached. Check the network and ${settings.url}.`,
    cut: `${model} was cut off before the end of its reply.`,
    nonsense: `${model} gave a reply that could not be used.`,
    stalled: `${model} timed out: it stopped sending.`,
    deadline: `${model} timed out: the round's deadline passed.`,
    threw: `${model} failed with an error.`,
  };
  return warnings[kind];
}
