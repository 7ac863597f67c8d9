import type { InlineKeyboardButton, MessageEntity } from '@grammyjs/types';
import { check, type Fields } from './service';

const VANISHING = /[\r\u2028-\u202e]/g;
// eslint-disable-next-line no-control-regex -- Telegram turns these into spaces
const CONTROL = /[\u0000-\u0009\u000b-\u001f]/g;
const LIVE = /\bhttps?:\/\/\S+|(?<!\w)@\w{4,32}|(?<![\w/<>])\/\w{1,64}(?![\w/<>])/g;

const splitsPair = (text: string, place: number): boolean =>
  /[\udc00-\udfff]/.test(text[place] ?? '');

/** What Telegram keeps of any text, a bot's or a person's. */
export function cleaned(text: string): string {
  return text.replace(VANISHING, '').replace(CONTROL, ' ').trim();
}

/** A bot's text as it is shown, and what in it became a link. */
export function showText(
  text: unknown,
  entities: MessageEntity[] = [],
  limit = 4096,
): { text: string; links: string[] } {
  check(typeof text === 'string' && cleaned(text), 'Bad Request: message text is empty');
  check(!/\p{Surrogate}/u.test(text), 'Bad Request: text must be encoded in UTF-8');
  check([...cleaned(text)].length <= limit, 'Bad Request: message is too long');
  for (const { offset, length } of entities) {
    const end = offset + length;
    check(offset >= 0 && length > 0 && end <= text.length, 'Bad Request: entity is out of bounds');
    check(
      !splitsPair(text, offset) && !splitsPair(text, end),
      'Bad Request: entity is in a middle of a UTF-16 symbol',
    );
  }
  const code = entities.slice(0, 100).filter(({ type }) => type === 'code' || type === 'pre');
  const links = [...text.matchAll(LIVE)]
    .filter(({ index, 0: found }) =>
      code.every(
        ({ offset, length }) => index + found.length <= offset || index >= offset + length,
      ),
    )
    .map(([found]) => found);
  return { text: cleaned(text), links };
}

/** The buttons that are shown. What Telegram would drop without a word goes to `dropped`. */
export function showButtons(
  markup: Fields | undefined,
  dropped: (what: string) => void,
): InlineKeyboardButton.CallbackButton[] {
  const rows: InlineKeyboardButton.CallbackButton[][] = markup?.inline_keyboard ?? [];
  for (const { text, callback_data: data = '' } of rows.flat()) {
    check(text && !/\p{Surrogate}/u.test(text), 'Bad Request: invalid button text');
    check(data && Buffer.byteLength(data) <= 64, 'Bad Request: BUTTON_DATA_INVALID');
  }
  const shown = rows.flatMap((row) => row.slice(0, 8)).slice(0, 100);
  if (shown.length < rows.flat().length) dropped('Buttons were dropped');
  return shown;
}
