// What each key does to the question that is showing. No clock, screen or store is read here.
import { picked, settled } from './commenting';
import { edit, insert, textOf } from './field';
import {
  type Draft,
  focusedRow,
  type Form,
  type Reply,
  submit,
  takesReason,
  textRow,
  wordsOf,
} from './form';
import type { Command, Input } from './input';

/** How long a card that appears by itself ignores keys. */
export const GUARD_MS = 1000;
/** How long one that the person called up ignores Enter, which may be the same press twice. */
export const BOUNCE_MS = 400;

export interface Card extends Form {
  /** Names the question among those of all sessions. */
  key: string;
  /** Keys that come before `until` were meant for something else. */
  guard?: { until: number; ignores: 'all' | 'enter' };
  /** The text that was ignored. */
  stray: string;
  /** What Ctrl+Y inserts. */
  clipboard: string;
  /** What the last key did, where the next one depends on it. */
  last?: 'cut' | 'space';
  /** Ctrl+O goes to the earlier sessions. */
  leadsToEarlier: boolean;
  /** The question's last line has been on the screen. */
  isShownToEnd?: boolean;
  isBegun: boolean;
  isSending: boolean;
  complaint?: string;
  /** `isRefused` once the person has tried to send all the same. */
  closed?: { why: string; isRefused: boolean };
}

/** `effect` is for the caller to do: send or follow a reply, open the editor, or take the card away. */
export interface Step {
  card: Card;
  effect?: Reply | 'edit' | 'leave';
}

const withDraft = (card: Card, change: Partial<Draft>): Card => ({
  ...card,
  draft: { ...card.draft, ...change },
});

/** The card with its row ticked or unticked, if that row has a box. */
function toggled(card: Card): Card | undefined {
  const { question, draft } = card;
  const row = focusedRow(card);
  if (row.kind === 'remember') return withDraft(card, { remembers: !draft.remembers });
  if (row.kind === 'keep') return withDraft(card, { keepsAttached: !draft.keepsAttached });
  if (row.kind !== 'option' || question.kind !== 'multi') return undefined;
  const isTicked = (one: string): boolean => draft.ticked.includes(one) !== (one === row.option);
  return withDraft(card, { ticked: question.options.filter(isTicked) });
}

function withField(card: Card, field: Draft['field'], isPasted = false): Card {
  return withDraft(card, {
    field,
    hasPaste: textOf(field) !== '' && (isPasted || card.draft.hasPaste),
    focus: takesReason(card) ? card.draft.focus : textRow(card.rows),
  });
}

function withPicker(card: Card): Card {
  const draft = picked(card.draft, card.question, card.draft.comments[0]?.line ?? 0);
  return withDraft(card, { ...draft, focus: textRow(card.rows) });
}

function type(card: Card, text: string, isPasted: boolean, last: Card['last']): Card {
  // Words that are typed on Comment are meant as one, and never as the answer.
  if (focusedRow(card).kind === 'comment') return type(withPicker(card), text, isPasted, last);
  const ticked = text === ' ' && !isPasted ? toggled(card) : undefined;
  if (ticked) return { ...ticked, last: 'space' };
  // A space between words was no tick after all.
  const goesOn = last === 'space' && wordsOf(card.draft) !== undefined;
  const field = insert(card.draft.field, goesOn ? ` ${text}` : text);
  return withField((goesOn && toggled(card)) || card, field, isPasted);
}

function moveFocus(card: Card, by: number): Card {
  const { length } = card.rows;
  return withDraft(card, { focus: (card.draft.focus + by + length) % length });
}

function editText(card: Card, command: Command, last: Card['last']): Card {
  const { field, cut } = edit(card.draft.field, command);
  const edited = withField(card, field);
  if (!cut || textOf(cut) === '') return edited;
  const clipboard = cut.before + (last === 'cut' ? card.clipboard : '') + cut.after;
  return { ...edited, clipboard, last: 'cut' };
}

function enter(card: Card): Step {
  if (card.closed?.isRefused) return { card, effect: 'leave' };
  if (card.closed) return { card: { ...card, closed: { ...card.closed, isRefused: true } } };
  if (['remember', 'keep'].includes(focusedRow(card).kind)) return { card: toggled(card) ?? card };
  if (focusedRow(card).kind === 'comment') return { card: withPicker(card) };
  const reply = submit(card);
  if ('complaint' in reply) return { card: { ...card, ...reply } };
  const isGrant = card.question.permission && 'answer' in reply && reply.answer.answer === 'yes';
  if (isGrant && !card.isShownToEnd) {
    return { card: { ...card, complaint: 'Not approved: scroll to its end first, with PgDn.' } };
  }
  return { card: { ...card, isSending: true }, effect: reply };
}

const LINE_STEPS: Partial<Record<Command, number>> = {
  up: -1,
  previous: -1,
  down: 1,
  next: 1,
  pageUp: -10,
  pageDown: 10,
};

/** Undefined for the keys that edit the comment, as they do any text. */
function obeyInPicker(card: Card, line: number, command: Command, now: number): Card | undefined {
  const step = LINE_STEPS[command];
  if (step) return withDraft(card, picked(card.draft, card.question, line + step));
  if (command !== 'enter') return undefined;
  // The answer's own text may have been pasted, and the same press twice must not send it.
  const draft = settled(card.draft);
  return {
    ...withDraft(card, { ...draft, hasPaste: textOf(draft.field) !== '' }),
    guard: { until: now + BOUNCE_MS, ignores: 'enter' },
  };
}

function obey(card: Card, command: Command, last: Card['last']): Step {
  const { field } = card.draft;
  const isInField = focusedRow(card).kind === 'text';
  const move = (by: number, staysInField = false): Step => ({
    card: staysInField ? editText(card, command, last) : moveFocus(card, by),
  });
  switch (command) {
    case 'enter':
      return enter(card);
    case 'editor':
      return { card, effect: 'edit' };
    case 'earlier':
      return { card, effect: card.leadsToEarlier ? { action: 'earlier' } : undefined };
    case 'previous':
      return move(-1);
    case 'next':
      return move(1);
    case 'up':
      return move(-1, isInField && field.before.includes('\n'));
    case 'down':
      return move(1, isInField && field.after.includes('\n'));
    case 'left':
    case 'right':
      return move(
        command === 'left' ? -1 : 1,
        isInField || (takesReason(card) && textOf(field) !== ''),
      );
    case 'yank': {
      const stray = card.stray === card.clipboard ? '' : card.stray;
      return { card: withField({ ...card, stray }, insert(field, card.clipboard), true) };
    }
    case 'pageUp':
    case 'pageDown':
    case 'again':
    case 'interrupt':
      return { card };
    default:
      return { card: editText(card, command, last) };
  }
}

function setAside(card: Card, input: Input): Card {
  if (!('text' in input)) return card;
  const stray = card.stray + input.text;
  return { ...card, stray, clipboard: stray };
}

export function isGuarded({ guard }: Card, now: number): boolean {
  return guard !== undefined && now < guard.until;
}

export function press(card: Card, input: Input, now: number): Step {
  if (card.isSending) return { card: setAside(card, input) };
  const isEnter = 'key' in input && input.key === 'enter';
  if (card.guard && isGuarded(card, now) && (isEnter || card.guard.ignores === 'all')) {
    // The guard lasts until the typing stops, or the end of a sentence would count by itself.
    const goesOn = card.guard.ignores === 'all' && (isEnter || 'text' in input);
    const guard = goesOn ? { ...card.guard, until: now + GUARD_MS } : card.guard;
    return { card: setAside({ ...card, guard }, input) };
  }
  const begun = { ...card, guard: undefined, last: undefined, complaint: undefined, isBegun: true };
  if ('text' in input) return { card: type(begun, input.text, input.isPasted, card.last) };
  const { picking } = card.draft;
  const moved = picking && obeyInPicker(begun, picking.line, input.key, now);
  return moved ? { card: moved } : obey(begun, input.key, card.last);
}

/** The text as the person's editor left it. */
export function withEditedText(card: Card, text: string): Card {
  return withField(card, { before: text, after: '' }, true);
}

/** Closed elsewhere. The card stays under a person who has begun on it. */
export function close(card: Card, why: string): Step {
  if (card.isSending || card.closed) return { card };
  const closed = { ...card, closed: { why, isRefused: false } };
  return { card: closed, effect: card.isBegun ? undefined : 'leave' };
}

/** The message went, and the card stays. So does the focus, or a second one would go as an answer. */
export function afterMessage(card: Card, now: number): Card {
  const comments = card.isHeld ? [] : card.draft.comments;
  return {
    ...withDraft(card, { field: { before: '', after: '' }, hasPaste: false, comments }),
    guard: { until: now + BOUNCE_MS, ignores: 'enter' },
    isSending: false,
  };
}

/** The send failed, because the question had closed or for a cause that may pass. */
export function refuse(card: Card, failure: { why: string; isClosed: boolean }, now: number): Card {
  const { why, isClosed } = failure;
  const guard = { until: now + BOUNCE_MS, ignores: 'enter' } as const;
  return {
    ...card,
    guard,
    isSending: false,
    ...(isClosed ? { closed: { why, isRefused: true } } : { complaint: `Not sent. ${why}` }),
  };
}
