/** What draws nothing, draws as a plain space, moves a cursor or changes the direction of text. */
const UNSEEN =
  /[^\P{Cc}\t\n]|[^\P{Z} ]|[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\p{Cs}\p{Co}\u2800\ufff9-\ufffc]/gu;

const letterOf = (scripts: string): string =>
  `(?=[\\p{L}\\p{M}])[${scripts.replace(/(\w+) ?/g, '\\p{scx=$1}')}]`;

const EMOJI = '\\p{Extended_Pictographic}';
const JOINING = letterOf('Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh');
const UNSPACED = letterOf('Thai Laoo Khmr Mymr Tibt');
const WIDE_SPACE = '[\\u00a0\\u2002\\u2003\\u2007\\u2009\\u202f\\u3000]';

/** The places where one such character belongs to ordinary writing. */
const ORDINARY = [
  // Emoji: a style, a joiner, a keycap, and the flags of England, Scotland and Wales.
  `(?<=${EMOJI})[\\ufe0e\\ufe0f]`,
  `(?<=${EMOJI}[\\ufe0f\\p{Emoji_Modifier}]?)\\u200d(?=${EMOJI})`,
  '(?<=[\\d#*])\\ufe0f(?=\\u20e3)',
  `(?<=(?=\\u{1f3f4}(?:${['gbeng', 'gbsct', 'gbwls'].map(asTags).join('|')})\\u{e007f}).{1,6}).`,
  // Scripts that spell with joiners, mark the ends of words, or choose a letter's form.
  `(?<=${JOINING})[\\u200c\\u200d]`,
  `(?<=${UNSPACED})[\\u200b-\\u200d](?=${UNSPACED})`,
  '(?<=\\p{sc=Han})[\\ufe00-\\ufe02\\u{e0100}-\\u{e01ef}]',
  '(?<=\\p{L})(?<=\\p{sc=Mong})[\\u180b-\\u180f]',
  // A typographer's space: beside a number or a letter outside ASCII, or at French punctuation.
  `(?<=[^\\0-/:-\\x7f\\p{Z}])${WIDE_SPACE}`,
  `${WIDE_SPACE}(?=[\\d?!:;]|[^\\0-\\x7f\\p{Z}])`,
].join('|');

let ordinary: RegExp | undefined;

function asTags(letters: string): string {
  return letters.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
}

function isOrdinary(text: string, position: number): boolean {
  // Made on first use, because most texts never need it and it takes milliseconds.
  ordinary ??= new RegExp(ORDINARY, 'uy');
  ordinary.lastIndex = position;
  return ordinary.test(text);
}

/**
 * The text with each character that can't be seen, or that reorders others, named as in ⟨U+202E⟩.
 * Tabs and line ends stay, CRLF as LF. Emoji and the ordinary spelling of every script stay too.
 */
export function visible(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNSEEN, (character, position: number, whole) => {
    if (isOrdinary(whole, position)) return character;
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `⟨U+${code.padStart(4, '0')}⟩`;
  });
}
