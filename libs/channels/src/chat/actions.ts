// Each button names its own card and says what it does, so none depends on what came before.

const VERBS = [
  'choose',
  'tick',
  'untick',
  'page',
  'send',
  'yes',
  'no',
  'skip',
  'delegate',
  'decline',
  // These ask for words, in a form or a reply box.
  'answer',
  'note',
  'message',
] as const;

export interface Action {
  verb: (typeof VERBS)[number];
  /** An option's position, or a page's. */
  index?: number;
}

export interface Button extends Action {
  label: string;
  /** Buttons of one group may share a row. */
  group: 'option' | 'answer' | 'words' | 'pass';
}

export function toButtonData(cardKey: string, { verb, index }: Action): string {
  return [cardKey, verb, index ?? []].flat().join(':');
}

export function fromButtonData(data = ''): (Action & { cardKey: string }) | undefined {
  const [, cardKey, written, index] = /^([0-9a-f]{16}):([a-z]+)(?::(\d{1,3}))?$/.exec(data) ?? [];
  const verb = VERBS.find((one) => one === written);
  return cardKey && verb ? { cardKey, verb, index: index ? Number(index) : undefined } : undefined;
}
