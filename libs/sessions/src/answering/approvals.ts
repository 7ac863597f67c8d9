// Agents ask for approval in other ways than `confirm`, and a remembered answer must never give
// one. In doubt these rules say "approval", which costs the person one more question.
import type { Question } from '@askfirst/protocol';

const startsWithAny = (phrases: string): RegExp =>
  new RegExp(`^[^\\p{L}\\p{N}]*(?:${phrases.replaceAll(', ', '|')})(?![\\p{L}\\p{N}-])`, 'iu');

const ASSENT = startsWithAny(
  'y, yes, yeah, yep, ok, okay, sure, fine, lgtm, looks good, sounds good, go ahead, go on, go for it, do it, ship it, ' +
    'approved?, accept(?:ed)?, agreed?, allow(?:ed)?, authori[sz]ed?, confirm(?:ed)?, continue, ' +
    'grant(?:ed)?, proceed, ja, oui, sí, sì, si, sim, tak, да, はい, 是的?, 好的?, 确认, 同意, 네, 예',
);
const REFUSAL = startsWithAny(
  "abort, cancel, decline, deny, do not, don['’]t, not now, not yet, reject, stop",
);
const THUMBS_UP = /^\s*[👍✅✔]/u;

const ASKS_LEAVE =
  /(?:^|[.!?:,\n]\s{0,9})(?:(?:may|can|shall|should) (?:i|we)|is it (?:ok|okay|fine|safe)|(?:ok|okay|ready|safe) to|are you sure|(?:do you want|would you like) me to|(?:do you |please )?(?:approve|confirm)|proceed|continue|go ahead)\b/i;

export function isAssent(answer: string | string[]): boolean {
  return [answer].flat().some((text) => ASSENT.test(text) || THUMBS_UP.test(text));
}

/** "Should I use npm or pnpm?" offers a choice, and "Should I drop the table?" asks leave. */
export function asksLeave(text: string): boolean {
  return ASKS_LEAVE.test(text) && (!/ or /i.test(text) || / or (?:not|no)\b/i.test(text));
}

export function readsAsApproval({ kind, text, options }: Question): boolean {
  return (
    kind === 'confirm' ||
    asksLeave(text) ||
    isAssent(options) ||
    options.some((option) => REFUSAL.test(option) || /^no$/i.test(option))
  );
}
