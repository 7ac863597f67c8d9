import { AUXILIARIES, soundsLikeComplaint } from './complaint';
import type { Passage } from './passage';
import { type Precision, readPrecision } from './precision';
import { STACK_TOPICS } from './technologies';
import { FUNCTION_WORDS, type Word, wordSet } from './words';

/** What sort of request a task is, whatever it is about. */
export interface Shape extends Precision {
  /** Where it first asks for a new program: the "a" of "write a backup script". */
  newFrom?: number;
  /** It adds to or alters something that exists. */
  isAddition: boolean;
  /** It orders work done, not a product built: "scrape the prices from this shop". */
  isChore: boolean;
  /** It asks for nothing, and says what goes wrong: "login redirects in a loop". */
  isComplaint: boolean;
  /** It names a kind of program and says nothing of its purpose. */
  isBare: boolean;
}

const PROGRAMS = `website, site, app, application, webapp, platform, system, portal, tool, script, program,
  cli, api, service, library, bot, game, dashboard, tracker, extension, plugin, shop, store, blog,
  utility, software, manager, generator, pipeline, marketplace, forum, server, scanner, checker,
  algorithm, model, backend, solution, process, database`;
const ADDING = wordSet(`add implement integrate enable support allow let extend change update put
  show hide remove replace include give improve introduce translate`);
const DOING = wordSet(`scrape crawl download fetch collect extract parse convert merge split sort
  organise organize delete clean archive compress backup back copy move find check count list
  calculate compute solve analyse analyze plot visualise visualize generate train predict classify
  summarise summarize validate encrypt decrypt resize apply automate monitor install
  run execute perform sync query read identify determine detect retrieve get scan`);
const BUILDING = wordSet('build create develop');
const OTHER_ORDERS = wordSet('make write design set use send track manage keep assign');
/** A sentence's first word is a verb if one of these follows it: "email the figures". */
const OPENS_OBJECT = wordSet('the a an me my our all');
const NO_ORDER = /(?:ing|ly|day|times)$|^(?:fix|take|investigate|debug|since)$/;
const OPENERS =
  wordSet(`please can could should you i we need want to would like help me us also now
  lets go ahead and just hi hey ok`);
const ENDS_NOUN_PHRASE = wordSet('the my our this in to of on for that which with from');
const EMPTY_WORDS =
  wordSet(`make build create write develop design need want like help new simple small
  basic nice good cool modern quick little web mobile desktop phone line command rest browser`);
const MOST_WORDS_IF_BARE = 60;

function startOfNewProgram(task: Passage): number | undefined {
  for (const { start } of task.findAffirmed(PROGRAMS)) {
    const lead = task.before(start, 7).map(({ plain }) => plain);
    const distance = lead.findIndex((word) => /^an?$/.test(word) || ENDS_NOUN_PHRASE.has(word));
    if (/^an?$/.test(lead[distance] ?? '')) return start - distance - 1;
    if (distance < 0 && BUILDING.has(lead.at(-1) ?? '')) return start - lead.length;
  }
  return undefined;
}

function isBare(task: Passage): boolean {
  if (task.words.length > MOST_WORDS_IF_BARE) return false;
  const technologies = STACK_TOPICS.flatMap(({ values }) => Object.values(values));
  const spans = [PROGRAMS, 'ios, android', ...technologies].flatMap((phrases) =>
    task.find(phrases),
  );
  return task.words.every(
    ({ plain, negated }, position) =>
      negated ||
      FUNCTION_WORDS.has(plain) ||
      EMPTY_WORDS.has(plain) ||
      spans.some(({ start, end }) => start <= position && position < end),
  );
}

/** "Let users export" adds a feature, but "let's build" and "let us build" only open a request. */
function leadingVerb({ words }: Passage): string {
  const opens = ({ text, plain }: Word, position: number): boolean =>
    OPENERS.has(plain) ||
    (plain === 'let' && (/s$/i.test(text) || words[position + 1]?.plain === 'us'));
  return words.find((word, position) => !opens(word, position))?.plain ?? '';
}

/** Whether any sentence opens with an order. Followed by "is", the word is a noun: "sync is stuck". */
function ordersWork({ words }: Passage): boolean {
  let isOpening = true;
  return words.some(({ plain, after }, position) => {
    isOpening ||= after === 'stop';
    if (!isOpening || OPENERS.has(plain)) return false;
    isOpening = false;
    const [before, next = ''] = [words[position - 1]?.plain ?? '', words[position + 1]?.plain];
    if (AUXILIARIES.has(next) || (after === 'space' && /^(?:i|we)$/.test(before))) return false;
    if ([ADDING, DOING, BUILDING, OTHER_ORDERS].some((verbs) => verbs.has(plain))) return true;
    return OPENS_OBJECT.has(next) && !FUNCTION_WORDS.has(plain) && !NO_ORDER.test(plain);
  });
}

export function readShape(task: Passage): Shape {
  const verb = leadingVerb(task);
  const isAddition =
    ADDING.has(verb) || (verb === 'make' && task.affirms('make the, make my, make our, make it'));
  const newFrom = startOfNewProgram(task);
  // "Implement a chat app" makes something, but "add a dashboard" and "fix X with a script" don't.
  const isNew = newFrom !== undefined && (!isAddition || verb === 'implement');
  return {
    newFrom: isNew ? newFrom : undefined,
    isAddition: !isNew && (isAddition || task.affirms('to my, to our, existing')),
    isChore: DOING.has(verb) && !(verb === 'generate' && isNew),
    isComplaint: newFrom === undefined && !ordersWork(task) && soundsLikeComplaint(task),
    isBare: isBare(task),
    ...readPrecision(task, verb),
  };
}
