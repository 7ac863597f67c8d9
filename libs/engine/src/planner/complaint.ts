// A part-of-speech tagger does this better, but takes longer to load than the rest of a run.
import type { Passage } from './passage';
import { FUNCTION_WORDS, type Word, wordSet } from './words';

/** Words that make what stands before them the subject of a statement. */
export const AUXILIARIES = wordSet(`is are was were isnt arent wasnt werent has hasnt havent does
  doesnt dont didnt wont cant cannot keeps gets got goes went takes`);
/** These are verbs after a plural ("users get"), and may be orders anywhere else. */
const PLURAL_VERBS = wordSet('get keep go have take come arrive appear pass apply look stay');
const ADVERBS = wordSet('never still always only sometimes suddenly randomly');
/** After a word in -s or -ed, these show it to be a verb: "skips the last page". */
const AFTER_VERBS =
  wordSet(`the a an its their no nothing even twice when whenever after instead too
  itself forever`);
const SELDOM_NOUNS = wordSet('redirects stopped started disappears appears overlaps');
const DEFINITE = wordSet('the my our this');
/** What follows one of these describes a thing, or a time to act: "a form that doesn't reload". */
const ENDS_MAIN_CLAUSE = wordSet('that where which who whose so if when whenever because to');

const SYMPTOMS = `not, isnt, arent, wasnt, werent, doesnt, dont, didnt, wont, cant, cannot, never,
  nothing, nobody, stopped, still, keep, sometimes, randomly, suddenly, twice, too, instead of,
  stuck, down, empty, blank, white screen, error, lag, take* number, take* ages, returns number,
  a number, logged out, signed out`;
const REPORTS = `error when, error on, error after, i get, we get, im getting, i keep, we keep, i cant,
  we cant, nobody can, why does, why is, why are, why do, why doesnt, why isnt,
  says that, say that, every time i, each time i`;
/** These ask for something, or describe what is yet to be built. */
const WISHES = `need*, want*, would like, wish, looking for, must, should be able, should not be able,
  idea, goal, how do, how can, how to, what to, is for, is to, is about, is called, users can`;
const DESCRIBED = `app, application, website, site, platform, system, tool, script, program, game,
  user, customer, admin, member, visitor, student, player, people, team, company`;

function mainClause({ words }: Passage): Word[] {
  const end = words.findIndex(
    // "Export to CSV fails" goes on, while "a script to delete" has reached its purpose.
    ({ plain, after }, position) =>
      position > 0 &&
      (after === 'stop' ||
        (after === 'comma' && !/^(?:after|since|on|in|when)$/.test(words[0]?.plain ?? '')) ||
        (ENDS_MAIN_CLAUSE.has(plain) && (plain !== 'to' || position > 1))),
  );
  return end < 0 ? words : words.slice(0, end);
}

/** Where the main clause has a verb with a subject before it, or -1. */
function findVerb(task: Passage): number {
  const clause = mainClause(task);
  const isDefinite = DEFINITE.has(clause[0]?.plain ?? '');
  return clause.findIndex(({ plain }, position) => {
    const [before, next] = [clause[position - 1]?.plain, task.words[position + 1]?.plain];
    if (before === undefined) return false;
    if (AUXILIARIES.has(plain)) return true;
    if (FUNCTION_WORDS.has(before) || FUNCTION_WORDS.has(plain)) return false;
    if (PLURAL_VERBS.has(plain)) return before.endsWith('s') || ADVERBS.has(before);
    if (!/[^s]s$|..ed$/.test(plain)) return false;
    if (ADVERBS.has(before)) return true;
    if (next === undefined) return false;
    if (SELDOM_NOUNS.has(plain) || AFTER_VERBS.has(next) || /^\d|...ly$/.test(next)) return true;
    // "My wedding photos gallery" is all one name.
    return isDefinite && (FUNCTION_WORDS.has(next) || clause.length - position > 2);
  });
}

/**
 * Whether a text states how things are and wishes for nothing, as a report of a fault does.
 * "The app shows the weather" and "admins get a summary" may describe what is wanted, so a
 * statement about a whole program or its people needs a symptom too.
 */
export function soundsLikeComplaint(task: Passage): boolean {
  if (task.find(WISHES).length > 0) return false;
  if ((task.find(REPORTS)[0]?.start ?? Infinity) < mainClause(task).length) return true;
  const verb = findVerb(task);
  if (verb < 0 || /^(?:i|we|you)$/.test(task.words[verb - 1]?.plain ?? '')) return false;
  const mayDescribe = task.find(DESCRIBED).some(({ end }) => end === verb);
  return !mayDescribe || task.find(SYMPTOMS).length > 0;
}
