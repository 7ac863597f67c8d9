import type { Passage } from './passage';
import { findValue } from './values';
import { FUNCTION_WORDS, wordSet, type Word } from './words';

/** Text that points at one place or value in a program. */
const CODE = new RegExp(
  [
    /`[^`\n]{1,80}`|"[^"\n]{1,80}"|(?<!\w)'[^'\n]{1,80}'(?!\w)/,
    // A call or a signature, but not "file(s)".
    /\b\w{1,60}\((?!e?s\))[^()\n]{0,120}\)/,
    // A flag, a route or a dotfile.
    /(?<!\S)(?:--[a-z]|\/\w|\.(?!net\b|NET\b|Net\b)[a-z])[\w:/.-]{0,120}/,
    /\b(?:src|lib|libs|app|apps|tests?|packages|scripts|docs)\/[\w./-]{0,120}/,
    // Names joined by dots or underscores, but not a product's or a site's.
    /\b(?!(?:[Nn](?:ode|ext|uxt|est)|[Vv]ue|[Tt]hree|[Rr]eact|[Ee]xpress|[Dd]3|[Cc]hart)\.js\b|\w{1,60}\.(?:com|org|net|NET|io)\b)[A-Za-z][\w/-]{1,60}[._][a-zA-Z][\w.]{1,60}/,
    /\b(?!macOS)[a-z]{2,20}[A-Z]\w{0,60}|\b[A-Z]\w{1,40}(?:Error|Exception)\b|\b(?:Docker|Make|Gem)file\b/,
    // Two capitals make a brand as often as a class, so the next word must tell.
    /\b[A-Z][a-z]{1,20}[A-Z]\w{1,40}(?= (?:from an? )?(?:class|component|model|type|interface|struct|enum|hook)\b)/,
    /\bv?\d{1,4}\.\d{1,4}\.\d{1,4}|#[\da-fA-F]{6}\b|\bline \d{1,6}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
/** What only source code has. A data file, a folder or a quotation may be a script's input. */
const SOURCE =
  /\w\.(?:[jt]sx?|py|go|rs|rb|java|kt|swift|php|cs|cpp|vue|svelte|css|sh)\b(?<!(?:[Nn]ode|[Nn]ext|[Vv]ue)\.js)|\w\(\)|\b[a-z]{2,20}[A-Z][a-z]|\bsrc\/|\s--[a-z]|\b(?:GET|POST|PUT|PATCH|DELETE) \/|\b(?:class|function) component\b/;
const NEW_VALUE = /\bto (?:v|version |[A-Z]\w{1,20} )?\d|\bto (?:true|false)\b/;
const ERROR_TEXT = /\w(?:Error|Exception)\b|\bTraceback\b|\bpanic:|\b(?:with|says|error):? ["'`]/;

/** Words that could be said of any task. */
const VAGUE =
  wordSet(`fix bug bugs issue issues problem problems error errors broken wrong work works
  working doesnt isnt crash crashes sometimes something thing things stuff add make write implement
  update change improve clean tidy refactor optimize optimise better faster nicer look take like one
  code file function class app properly need want`);
const HEDGES =
  'maybe, perhaps, some kind of, some sort of, or something, somehow, not sure, dont know, dont really know';
/** These say all that is to be done, once the task says to what. */
const MECHANICAL = wordSet('rename remove delete bump pin');
const SETTING = wordSet(`set change update upgrade downgrade bump pin raise lower increase decrease
  reduce limit cap`);
const TWEAKING = wordSet(`hide show disable sort swap move remove change replace return convert
  rename align truncate`);
/** These name an aim, and leave the means open. */
const AIMS = 'refactor*, improve, optimi*, clean, tidy, faster, better, slow, review, redesign';
const FAULTS = 'fix, bug, broken, wrong, crash*';
const PARTS = `button, field, input, form, table, page, header, footer, dropdown, modal, dialog, menu,
  link, label, tooltip, checkbox, param, parameter, endpoint, response, component`;
const OUTCOME = `instead of, should return, should show, should be, should say, it should, but should,
  expected, make it return, disable the`;

const MOST_WORDS_IF_SHORT = 45;
const FEWEST_PARTICULARS_IF_LONG = 4;
const FEWEST_DETAILS = { withCode: 2, ofFault: 3, ofAim: 4, inProse: 5 };
const MOST_PARTS = 20;

/** How exactly a task says what to do. */
export interface Precision {
  /** It says where and what: a file, a symbol or a value, and what is to become of it. */
  isPrecise: boolean;
  /** It is precise at length, as a ticket or a specification is. */
  isSpecified: boolean;
  /** It points into a program that exists. */
  isAboutCode: boolean;
  /** Its words that are part of a name, a path or a quotation, and so don't mean what they say. */
  code: Set<Word>;
}

function readCode({ text, words }: Passage): { code: Set<Word>; pieces: number } {
  const code = new Set<Word>();
  let [position, pieces] = [0, 0];
  for (const { index, 0: piece } of text.matchAll(CODE)) {
    pieces++;
    for (let word; (word = words[position]) && word.offset < index + piece.length; position++) {
      if (word.offset >= index) code.add(word);
    }
  }
  return { code, pieces };
}

/** "The delete button" exists already, and so is a place in the code. */
function namesPart(task: Passage): boolean {
  return task
    .findAffirmed(PARTS)
    .slice(0, MOST_PARTS)
    .some(({ start }) => {
      const lead = task.before(start, 6).map(({ plain }) => plain);
      return lead.find((word) => /^(?:the|an?)$/.test(word)) === 'the';
    });
}

/** `verb` is the task's first word, after any courtesies. */
export function readPrecision(task: Passage, verb: string): Precision {
  const { code, pieces } = readCode(task);
  const prose = task.words.filter((word) => !code.has(word));
  const showsError = pieces > 1 && ERROR_TEXT.test(task.text);
  const setsValue =
    SETTING.has(verb) &&
    (NEW_VALUE.test(task.text) || findValue(task.text, 'colour') !== undefined);
  const hasPart = namesPart(task);
  const isAboutCode = showsError || setsValue || hasPart || SOURCE.test(task.text);
  const vague = { isPrecise: false, isSpecified: false, isAboutCode, code };
  if (task.affirms(HEDGES) && !showsError) return vague;

  if (task.words.length > MOST_WORDS_IF_SHORT) {
    const figures = prose.filter(({ plain }) => /^\d/.test(plain)).length;
    const isSpecified =
      showsError || (isAboutCode && pieces + figures >= FEWEST_PARTICULARS_IF_LONG);
    return { ...vague, isPrecise: isSpecified, isSpecified };
  }

  const details = prose.filter(
    ({ plain }) => !FUNCTION_WORDS.has(plain) && !VAGUE.has(plain),
  ).length;
  const sort = task.affirms(AIMS) ? 'ofAim' : task.affirms(FAULTS) ? 'ofFault' : 'withCode';
  const saysOutcome = TWEAKING.has(verb) || task.affirms(OUTCOME);
  const isPrecise =
    showsError ||
    setsValue ||
    (pieces > 0 && (MECHANICAL.has(verb) || details + pieces - 1 >= FEWEST_DETAILS[sort])) ||
    (hasPart && saysOutcome && details >= FEWEST_DETAILS.inProse);
  return { ...vague, isPrecise };
}
