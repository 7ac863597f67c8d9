export type FailureKind =
  | 'retired'
  | 'not-found'
  | 'not-loaded'
  | 'key-rejected'
  | 'no-credit'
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

/** Holds none of a server's text, which may quote a key, an account or the task. */
export class ModelFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    readonly details: { status?: number; retryAfterMs?: number; cause?: string } = {},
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
  { kind, details: { status, cause } }: ModelFailure,
  model: string,
  settings: SettingNames,
): string {
  const http = status === undefined ? '' : ` (HTTP ${status})`;
  const warnings: Record<FailureKind, string> = {
    retired: `${model} is retired or unknown. Set ${settings.model} to a current model.`,
    'not-found': `${model} was not found${http}. Check ${settings.model} and ${settings.url}.`,
    'not-loaded': `${model} is not loaded. Load it on its server, or set ${settings.model} to one that is.`,
    'no-credit': `The account behind ${settings.key} is out of credit${http}.`,
    'key-rejected': `The model's server rejected the key${http}. Check ${settings.key}.`,
    'rate-limited': `${model} is over its rate limit.`,
    'too-large': `${model} refused the task as too long for its context. Shorten the task, raise the server's context size, or set ${settings.model} to a larger model.`,
    refused: `${model} refused the request${http}.`,
    'server-error': `${model} failed with a server error${http}.`,
    unreachable: `The model's server could not be reached. Check the network and ${settings.url}.`,
    cut: `${model} was cut off before the end of its reply.`,
    nonsense: `${model} gave a reply that could not be used.`,
    stalled: `${model} timed out: it stopped sending.`,
    deadline: `${model} timed out: the round's deadline passed.`,
    threw: cause ? `${model} failed: ${cause}` : `${model} failed with an error.`,
  };
  return warnings[kind];
}
