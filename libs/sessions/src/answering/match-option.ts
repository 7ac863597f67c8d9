/** The option that `text` spells: exactly, or else as the only one in another letter case. */
export function findOption(options: readonly string[], text: string): string | undefined {
  if (options.includes(text)) return text;
  const lowered = text.toLowerCase();
  const alike = options.filter((option) => option.toLowerCase() === lowered);
  return alike.length === 1 ? alike[0] : undefined;
}

/** Reads text typed against a list: an option, then a bare position. All else stays as typed. */
export function matchOption(options: readonly string[], text: string): string {
  const atPosition = /^[1-9]\d*$/.test(text) ? options[Number(text) - 1] : undefined;
  return findOption(options, text) ?? atPosition ?? text;
}

export const CONFIRM_OPTIONS = ['yes', 'no'] as const;
