import { type Block, readMarkdown } from './markdown';
import { plainText } from './spans';
import { visible } from './visible';

/** About what a row of the queue has room for. */
const GLANCE_LENGTH = 80;
const QUOTE_LENGTH = 160;
const QUESTION_MARK = /[？؟]|\?(?=["'”’)*_]{0,3}(?:\s|$))/;
const SENTENCE_END = /[.!:]\s+(?=\P{Ll})|[。！]|\n(?=\P{Ll})/gu;

/** The start of a text on one line, with ↵ for its line breaks and … where it is cut. */
export function oneLine(text: string, length: number): string {
  const start = text.slice(0, 4 * length);
  const lines = visible(start).replaceAll('\t', ' ').split('\n');
  const joined = lines.flatMap((line) => line.trim() || []).join(' ↵ ');
  const characters = [...joined];
  if (characters.length <= length && !/\S/.test(text.slice(start.length))) return joined;
  const kept = characters.slice(0, length - 1).join('');
  return `${kept.replace(/⟨[U+\dA-F]*$/, '')}…`;
}

function passagesOf(block: Block): string[] {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return [plainText(block.spans)];
    case 'list':
    case 'quote':
      return block.items.map(({ marker, spans }) => marker + plainText(spans));
    case 'code':
      return [block.text || block.label];
    case 'table':
      return [block.rows.map((row) => row.map(plainText).join(' | ')).join('\n')];
    case 'rule':
      return [];
  }
}

/** A long passage, from the sentence that asks. */
function fromQuestion(passage: string): string {
  const mark = passage.search(QUESTION_MARK);
  if (mark < GLANCE_LENGTH) return passage;
  const end = [...passage.slice(0, mark).matchAll(SENTENCE_END)].at(-1);
  return end ? `… ${passage.slice(end.index + end[0].length)}` : passage;
}

/** What a Markdown message asks, on one line. If it asks nothing, how its text begins. */
export function quoteQuestion(markdown: string): string {
  const blocks = readMarkdown(markdown);
  const passages = (...types: Block['type'][]): string[] =>
    blocks
      .filter(({ type }) => types.includes(type))
      .flatMap(passagesOf)
      .filter((passage) => passage.trim());
  const asks = (passage: string): boolean => QUESTION_MARK.test(passage);
  const paragraphs = passages('paragraph');
  // A question comes first, with its background after it, or else closes a report.
  const question =
    paragraphs.slice(0, 1).find(asks) ??
    paragraphs.findLast(asks) ??
    passages('heading', 'list', 'quote').find(asks);
  const opening = paragraphs[0] ?? passages('list', 'quote', 'code', 'table')[0];
  const quote = question ? fromQuestion(question) : (opening ?? passages('heading')[0]);
  return oneLine(quote ?? markdown, QUOTE_LENGTH);
}
