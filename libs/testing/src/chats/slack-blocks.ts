import { check, type Fields } from './service';

/** What blocks look like to a person. */
export interface Shown {
  text: string;
  links: string[];
  mentions: string[];
  /** Each with its `block_id`. */
  buttons: Fields[];
}

const MAX_OPTIONS: Record<string, number> = {
  radio_buttons: 10,
  checkboxes: 10,
  static_select: 100,
  multi_static_select: 100,
};
const MARKED = /<([^<>|]+)(?:\|([^<>]*))?>/g;
const BARE = /\bhttps?:\/\/\S+|(?<!\w)@\w+/g;
const STYLED = /(?<![\w*_~`])([*_~`])(?=\S)([^\n]*?\S)\1(?![\w*_~`])/g;

export const nothingShown = (): Shown => ({ text: '', links: [], mentions: [], buttons: [] });

function within(value: unknown, most: number, what: string): void {
  const { length } = typeof value === 'string' || Array.isArray(value) ? value : '';
  check(length >= 1 && length <= most, `invalid_blocks: ${what} must have 1 to ${most}`);
}

function distinct(values: unknown[], what: string): void {
  const given = values.filter((value) => value !== undefined);
  check(new Set(given).size === given.length, `invalid_blocks: ${what} is repeated`);
}

/** Formats mrkdwn, and notes in `shown` what goes live. */
export function showMrkdwn(
  text: string,
  shown: Shown,
  { verbatim, styled = true }: Fields,
): string {
  const goLive = (target: string): void =>
    void (/^[@!]/.test(target) ? shown.mentions : shown.links).push(target);
  if (!verbatim) text.replace(MARKED, '').match(BARE)?.forEach(goLive);
  return text
    .replace(MARKED, (_, target: string, label?: string) => (goLive(target), label ?? target))
    .replace(STYLED, styled ? '$2' : '$&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}

function showText(object: Fields | undefined, most: number, shown: Shown): string {
  within(object?.text, most, 'a text');
  return object?.type === 'mrkdwn' ? showMrkdwn(object.text, shown, object) : object?.text;
}

export function showPlain(object: Fields | undefined, most: number): string {
  check(object?.type === 'plain_text', 'invalid_blocks: a label must be plain_text');
  return showText(object, most, nothingShown());
}

function showRich(element: Fields, shown: Shown): string {
  if (element.elements) {
    within(element.elements, Infinity, 'rich text');
    const between = ['rich_text', 'rich_text_list'].includes(element.type) ? '\n' : '';
    return element.elements.map((part: Fields) => showRich(part, shown)).join(between);
  }
  if (element.type === 'link') shown.links.push(element.url);
  else if (element.type === 'text') within(element.text, Infinity, 'a text');
  else shown.mentions.push(element.range ?? element.user_id ?? element.type);
  return element.text ?? element.url ?? '';
}

function checkElement(element: Fields, block: Fields, shown: Shown): void {
  if ('action_id' in element) within(element.action_id, 255, 'an action_id');
  if (element.placeholder) showPlain(element.placeholder, 150);
  if (element.type === 'button') {
    showPlain(element.text, 75);
    if ('value' in element) within(element.value, 2000, "a button's value");
    shown.buttons.push({ ...element, block_id: block.block_id });
  } else if (element.type === 'plain_text_input') {
    check((element.max_length ?? 0) <= 3000, 'invalid_blocks: max_length is over 3000');
  } else if (element.type === 'file_input') {
    check((element.max_files ?? 0) <= 10, 'invalid_blocks: max_files is over 10');
  } else {
    within(element.options, MAX_OPTIONS[element.type] ?? 0, `the options of ${element.type}`);
    const options: Fields[] = element.options;
    for (const option of options) {
      showText(option.text, 75, shown);
      within(option.value, 75, "an option's value");
      if (option.description) showText(option.description, 75, shown);
    }
    distinct(
      options.map(({ value }) => value),
      "an option's value",
    );
    const known = options.map((option) => JSON.stringify(option));
    for (const initial of element.initial_options ?? [element.initial_option ?? options[0]])
      check(known.includes(JSON.stringify(initial)), 'invalid_blocks: unknown initial option');
  }
}

function showBlock(block: Fields, shown: Shown): string[] {
  if ('block_id' in block) within(block.block_id, 255, 'a block_id');
  switch (block.type) {
    case 'divider':
      return [];
    case 'header':
      return [showPlain(block.text, 150)];
    case 'section':
      if (block.accessory) checkElement(block.accessory, block, shown);
      return [showText(block.text, 3000, shown)];
    case 'markdown':
      within(block.text, 12_000, 'Markdown');
      return [showMrkdwn(block.text, shown, {})];
    case 'rich_text':
      return [showRich(block, shown)];
    case 'context':
      within(block.elements, 10, 'a context');
      return block.elements.map((element: Fields) => showText(element, 3000, shown));
    case 'actions':
      within(block.elements, 25, 'a block of actions');
      distinct(
        block.elements.map((element: Fields) => element.action_id),
        'an action_id',
      );
      for (const element of block.elements) checkElement(element, block, shown);
      return [];
    default:
      check(block.type === 'input', `invalid_blocks: unknown type ${block.type}`);
      checkElement(block.element, block, shown);
      return [block.label, block.hint].filter(Boolean).map((text) => showPlain(text, 2000));
  }
}

/** Checks blocks against Slack's limits. `most` is 50 in a message and 100 in a modal. */
export function showBlocks(blocks: Fields[], most: number): Shown {
  within(blocks, most, 'the blocks');
  distinct(
    blocks.map((block) => block.block_id),
    'a block_id',
  );
  const shown = nothingShown();
  shown.text = blocks.flatMap((block) => showBlock(block, shown)).join('\n');
  return shown;
}
