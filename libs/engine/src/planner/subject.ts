import { AskfirstError, CATEGORIES, LIMITS, StringEnum, validate } from '@askfirst/protocol';
import * as Type from 'typebox/type';

const MATTERS = ['product', 'job', 'feature', 'change'] as const;
const ROLES = [...MATTERS, 'edit', 'platform', 'stack', 'fallback'] as const;
export type Role = (typeof ROLES)[number];

/** patterns.yaml says what each looks like. */
const TIMES = ['schedule', 'duration', 'rate'] as const;
const PLACES = ['path', 'file', 'address'] as const;
const VALUE_KINDS = [...TIMES, ...PLACES, 'count', 'size', 'colour', 'audience'] as const;

/** A task is bare ("make a website"), about something not in the catalogue, or familiar. */
const FAMILIARITIES = ['bare', 'unfamiliar', 'familiar'] as const;

const Words = (description: string): Type.TString =>
  Type.String({ pattern: '\\S', maxLength: 5000, description });

const Name = (description: string): Type.TString =>
  Type.String({ pattern: '^[a-z0-9][a-z0-9-]*$', maxLength: 100, description });

const Flag = (description: string): Type.TOptional<Type.TBoolean> =>
  Type.Optional(Type.Boolean({ description }));

/** Separated by commas. `Passage.find` says how a phrase matches. */
const Phrases = Words;

const SubjectQuestion = Type.Object(
  {
    topic: Name('What a remembered answer is filed under'),
    text: Words('The question. {noun}, {nouns}, {items} and {owner} are filled in from the task'),
    options: Type.Array(Words('An answer on offer'), { maxItems: LIMITS.optionsPerQuestion }),
    multiple: Flag('Several options may be chosen'),
    recommended: Type.Optional(Words('One of the options')),
    why: Words('What depends on the answer'),
    category: Type.Optional(StringEnum(CATEGORIES, { description: 'features by default' })),
    settledBy: Type.Optional(Phrases('Any of these in the task answers it, as an option does')),
    settledByValue: Type.Optional(
      Type.Array(StringEnum(VALUE_KINDS), { description: 'So does a value of these kinds' }),
    ),
    about: Type.Optional(Phrases('These bring it forward; ruled out, they answer it')),
    when: Type.Optional(Phrases('Asked only if one of these is stated')),
    unless: Type.Optional(Phrases('Beside the point if one of these is stated')),
    onlyIf: Type.Optional(
      Type.Array(StringEnum(FAMILIARITIES), { description: 'Asked only of such tasks' }),
    ),
    after: Type.Optional(Name('A follow-up to this topic; `when` then reads that answer')),
    lasting: Flag('The answer holds for later tasks too'),
  },
  { additionalProperties: false },
);
export type SubjectQuestion = Type.Static<typeof SubjectQuestion>;

export const Subject = Type.Object(
  {
    name: Name('Unique; an added subject replaces the built-in one of the same name'),
    role: StringEnum(ROLES),
    raisedBy: Type.Optional(Phrases('Any of these in the task raises the subject')),
    hintedBy: Type.Optional(Phrases('These raise it only if nothing is raised outright')),
    when: Type.Optional(Phrases('Raised only if one of these is in the task too')),
    unless: Type.Optional(Phrases('Not raised if one of these is in the task')),
    implies: Type.Optional(Type.Array(Name('A subject whose questions follow these'))),
    weight: Type.Optional(
      Type.Number({ minimum: 0, maximum: 1, description: 'Its rank; 0.5 by default' }),
    ),
    anyTheme: Flag('Its theme raises nothing: a travel blog is no travel site'),
    scriptable: Flag('A platform that runs jobs, or a product that can be a script'),
    backOffice: Flag('It runs the work: "a website for a school" does not raise it'),
    nouns: Type.Optional(Phrases('For {noun}: the one that the task uses, else the first')),
    items: Type.Optional(Words('For {items}, if the task names no things of its own')),
    small: Flag('Such a task is clear enough to start'),
    decisions: Type.Array(SubjectQuestion, { minItems: 1, description: 'The weightiest first' }),
  },
  { additionalProperties: false },
);
export type Subject = Type.Static<typeof Subject>;

/** What the schema cannot say: the fields of a subject must agree with each other. */
function inconsistency(subject: Subject, names: Set<string>): string | undefined {
  const unknown = subject.implies?.find((name) => !names.has(name));
  if (unknown) return `implies names "${unknown}", which is no subject`;

  const needsPhrases = subject.role !== 'stack' && subject.role !== 'fallback';
  if (needsPhrases && !subject.raisedBy && !subject.hintedBy)
    return 'raisedBy or hintedBy is required';

  for (const [index, question] of subject.decisions.entries()) {
    const { text, why, options, recommended, after } = question;
    const field = `decisions[${index}]`;
    if (recommended !== undefined && !options.includes(recommended)) {
      return `${field}.recommended must be one of its options`;
    }
    if (new Set(options).size < options.length) return `${field}.options has the same one twice`;
    if (after && !subject.decisions.some(({ topic }) => topic === after)) {
      return `${field}.after names "${after}", which is no topic of this subject`;
    }
    const used = [text, why, ...options].join(' ').match(/\{(?:nouns?|items|owner)\}/g) ?? [];
    for (const slot of used) {
      const source = slot === '{items}' ? 'items' : 'nouns';
      if (!subject[source]) return `${field} uses ${slot}, so the subject needs ${source}`;
    }
  }
  return undefined;
}

/** Throws an error that names the first wrong field. `others` may be named by `implies`. */
export function checkSubjects(subjects: unknown, others: Subject[]): Subject[] {
  const checked = validate(Type.Object({ subjects: Type.Array(Subject) }), { subjects }).subjects;
  const names = new Set([...others, ...checked].map(({ name }) => name));
  for (const [index, subject] of checked.entries()) {
    const isRepeat = checked.findIndex(({ name }) => name === subject.name) < index;
    const problem = isRepeat
      ? `name "${subject.name}" is used twice`
      : inconsistency(subject, names);
    if (problem) throw new AskfirstError('invalid_input', `subjects[${index}].${problem}`);
  }
  return checked;
}
