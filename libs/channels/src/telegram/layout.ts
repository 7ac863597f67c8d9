// Text with entities and no parse mode, so that nothing needs escaping.
import type { InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity } from '@grammyjs/types';
import { type Button, toButtonData } from '../chat/actions';
import type { Card, Passage } from '../chat/service';

/** Telegram drops the rest. */
const MOST_ENTITIES = 100;
/** Outside code, Telegram would make a link, a mention or a command of such a word. */
const LINKABLE = /[@/]|[#$]\w|\.\p{L}{2}|\d\.\d/u;

interface Formatted {
  text: string;
  entities: MessageEntity[];
  link_preview_options: { is_disabled: true };
}

function entitiesOf({ text, isCode }: Passage, start: number): MessageEntity[] {
  if (isCode) return [{ type: 'pre', offset: start, length: text.length }];
  return [...text.matchAll(/\S+/g)]
    .filter(([word]) => LINKABLE.test(word))
    .map(({ 0: word, index }) => ({ type: 'code', offset: start + index, length: word.length }));
}

export function format(given: Passage[]): Formatted {
  const passages = given.filter(({ text }) => text.trim() !== '');
  let text = '';
  const entities: MessageEntity[] = [];
  for (const [index, passage] of passages.entries()) {
    // Telegram trims the end, which would leave an entity past it.
    const part = index === passages.length - 1 ? passage.text.trimEnd() : passage.text;
    text += index === 0 ? '' : '\n\n';
    entities.push(...entitiesOf({ ...passage, text: part }, text.length));
    text += part;
  }
  const asCode: MessageEntity = { type: 'pre', offset: 0, length: text.length };
  return {
    text,
    entities: entities.length > MOST_ENTITIES ? [asCode] : entities,
    link_preview_options: { is_disabled: true },
  };
}

function keyboardOf({ key, buttons }: Card): InlineKeyboardMarkup {
  const rows: InlineKeyboardButton[][] = [];
  let previous: Button | undefined;
  for (const button of buttons) {
    if (button.group === 'option' || button.group !== previous?.group) rows.push([]);
    rows.at(-1)?.push({ text: button.label, callback_data: toButtonData(key, button) });
    previous = button;
  }
  return { inline_keyboard: rows };
}

export function layOut(card: Card): Formatted & { reply_markup: InlineKeyboardMarkup } {
  const { heading, passages, status } = card;
  return {
    ...format([{ text: heading }, ...passages, { text: status }]),
    reply_markup: keyboardOf(card),
  };
}
