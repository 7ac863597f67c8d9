const COUNT = String.raw`(?:\d[\d.,]{0,12}k?|an?|one|two|three|four|five|six|seven|ten|twelve|thirty|a few)`;
const UNIT = String.raw`(?:sec(?:ond)?|min(?:ute)?|hour|day|night|week|fortnight|month|quarter|year)s?`;
const DAY = String.raw`(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)day|weekend|morning|evening)s?`;

/** Kinds of value that a task can state in too many ways to list as phrases. */
const PATTERNS = {
  schedule: String.raw`\b(?:(?:every|each) (?:other |${COUNT} ?)?(?:${UNIT}|${DAY})|(?:once|twice|times) (?:an?|per) ${UNIT}|(?:hour|dai|night|week|month|quarter)ly|on ${DAY}|at (?:midnight|noon|\d{1,2}(?::\d\d| ?[ap]m))|on demand|one[- ]off|just once|real[- ]?time)\b`,
  duration: String.raw`\b(?:${COUNT}[ -]${UNIT}|\d[\d.]{0,6} ?(?:ms|s|h))\b`,
  count: String.raw`\b\d[\d.,]{0,12}[km]? (?:\w{1,20} )?(?:[a-z]{2,20}s|people|per|at a time)\b`,
  rate: String.raw`\b\d[\d,]{0,12}k? ?(?:\w{1,20} ?)?(?:/|per |an? )(?:${UNIT}|[smh])\b`,
  size: String.raw`\b\d[\d.,]{0,12} ?(?:[kmgt]i?b|px|pixels|x ?\d{1,5}|%)(?![a-z])`,
  path: String.raw`(?<![^\s"'(\x60])(?:~|\.{1,2}|[a-z]:|[\w-]{1,40}(?=/[\w-]{1,40}(?:/|\.\w))|src|lib|app)?[/\\][\w.][\w./\\-]{0,200}|\b(?:downloads|documents|desktop|home|temp|pictures|current) (?:folder|directory)`,
  file: String.raw`\b[\w-]{1,60}\.(?:[jt]sx?|py|go|rs|rb|java|php|cs|sh|md|json|ya?ml|toml|csv|xlsx|txt)\b(?<!(?:node|next|vue)\.js)`,
  address: String.raw`\bhttps?://\S{1,200}|\b[a-z][\w-]{0,60}\.(?:com|org|net|io|dev|gov|edu|co\.uk)\b(?<!asp\.net|fly\.io)`,
  colour: String.raw`#[\da-f]{3,8}\b|\b(?:black|white|blue|navy|green|red|orange|yellow|purple|pink|teal|gr[ae]y|beige|pastel|monochrome|dark (?:mode|look|ui))\b(?! (?:friday|cross|label|paper|list|box))`,
  audience: String.raw`\b(?:(?:only|just) (?:by |for |to )?(?:me|myself|us|(?:our |the )?(?:staff|employees|team|members|admin\w{0,10}))|(?:staff|employees?|members?|admins?|invite|internal)[- ]only|for (?:myself|(?:our|my) (?:own |internal )?(?:use|team|staff|employees|partners|customers|family))|open to (?:all|anyone|everyone|the public))\b`,
};

export const VALUE_KINDS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
type ValueKind = (typeof VALUE_KINDS)[number];

const compiled = new Map<ValueKind, RegExp>();

/** The first value of a kind in a text, as written: "every 15 minutes" for a schedule. */
export function findValue(text: string, kind: ValueKind): string | undefined {
  if (!compiled.has(kind)) compiled.set(kind, new RegExp(PATTERNS[kind], 'i'));
  return compiled.get(kind)?.exec(text)?.[0];
}
