import type { Command, Cut, Move } from './input';

/** Text of any number of lines, split at the caret. */
export interface Field {
  before: string;
  after: string;
}

export const textOf = ({ before, after }: Field): string => before + after;

const segmenter = new Intl.Segmenter();
const graphemes = (text: string): string[] =>
  [...segmenter.segment(text)].map((one) => one.segment);

/** Enough of a long text to find the character at its edge. */
const EDGE = 32;
const WORD = /[\p{L}\p{N}\p{M}]/u;
const NO_SPACE = /\S/;

/** Moves from a position over what doesn't match, and then over what does. */
function pastRun(text: string, from: number, step: 1 | -1, run: RegExp): number {
  let position = from;
  for (const wanted of [false, true]) {
    for (;;) {
      const near =
        step > 0
          ? text.slice(position, position + 2)
          : text.slice(Math.max(position - 2, 0), position);
      const character = [...near].at(step > 0 ? 0 : -1);
      if (character === undefined || run.test(character) !== wanted) break;
      position += step * character.length;
    }
  }
  return position;
}

const lineStart = (text: string, position: number): number =>
  text.slice(0, position).lastIndexOf('\n') + 1;

function lineEnd(text: string, position: number): number {
  const end = text.indexOf('\n', position);
  return end < 0 ? text.length : end;
}

/** The caret's column in the line that holds `position`, and never inside a character. */
function sameColumn(text: string, caret: number, position: number): number {
  if (position < 0 || position > text.length) return caret;
  const column = caret - lineStart(text, caret);
  const wanted = Math.min(lineStart(text, position) + column, lineEnd(text, position));
  return segmenter.segment(text).containing(wanted)?.index ?? wanted;
}

type Reach = (text: string, caret: number) => number;

const MOVES: Record<Move, Reach> = {
  left: (text, caret) =>
    caret - (graphemes(text.slice(Math.max(caret - EDGE, 0), caret)).at(-1)?.length ?? 0),
  right: (text, caret) => caret + (graphemes(text.slice(caret, caret + EDGE))[0]?.length ?? 0),
  wordLeft: (text, caret) => pastRun(text, caret, -1, WORD),
  wordRight: (text, caret) => pastRun(text, caret, 1, WORD),
  home: lineStart,
  end: lineEnd,
  up: (text, caret) => sameColumn(text, caret, lineStart(text, caret) - 1),
  down: (text, caret) => sameColumn(text, caret, lineEnd(text, caret) + 1),
};

/** At a line's edge, the cut to that edge takes the line break. */
const CUTS: Record<Cut, Reach> = {
  cutToSpace: (text, caret) => pastRun(text, caret, -1, NO_SPACE),
  cutWordLeft: MOVES.wordLeft,
  cutWordRight: MOVES.wordRight,
  cutToStart: (text, caret) => Math.min(lineStart(text, caret), MOVES.left(text, caret)),
  cutToEnd: (text, caret) => Math.max(lineEnd(text, caret), MOVES.right(text, caret)),
};

const isMove = (command: Command): command is Move => command in MOVES;
const isCut = (command: Command): command is Cut => command in CUTS;

export function insert({ before, after }: Field, text: string): Field {
  return { before: before + text, after };
}

/** `cut` is what a cutting key took from each side of the caret. */
export function edit(field: Field, command: Command): { field: Field; cut?: Field } {
  const text = textOf(field);
  const caret = field.before.length;
  const removeTo = (position: number): Field => ({
    before: text.slice(0, Math.min(position, caret)),
    after: text.slice(Math.max(position, caret)),
  });
  if (command === 'backspace') return { field: removeTo(MOVES.left(text, caret)) };
  if (command === 'delete') return { field: removeTo(MOVES.right(text, caret)) };
  if (isMove(command)) {
    const position = MOVES[command](text, caret);
    return { field: { before: text.slice(0, position), after: text.slice(position) } };
  }
  if (!isCut(command)) return { field };
  const position = CUTS[command](text, caret);
  const cut = { before: text.slice(position, caret), after: text.slice(caret, position) };
  return { field: removeTo(position), cut };
}
