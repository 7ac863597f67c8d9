import {
  type Answer,
  answerText,
  type Question,
  type Session,
  type Source,
  type StoredMessage,
} from '@askfirst/protocol';

/** Keeps every further line inside its list item or quote, so that no text can pose as a heading. */
function continued(text: string, prefix: string): string {
  const isOneLine = !text.includes('\n') && !text.includes('\r');
  return isOneLine ? text : text.replace(/\r\n?|\n/g, `\n${prefix}`);
}

function item(question: string, ...lines: (string | undefined)[]): string {
  let text = `- ${continued(question, '    ')}`;
  for (const line of lines) if (line) text += `\n  - ${continued(line, '    ')}`;
  return text;
}

function attribution({ source, answeredBy, decidedOn }: Answer): string {
  const name = answeredBy ? `, ${answeredBy}` : '';
  const bySource: Record<Source, string> = {
    person: `Answered by a person${name}`,
    agent: `Answered by an agent${name}`,
    remembered: decidedOn ? `Remembered from ${decidedOn}` : 'Remembered',
    assumed: 'Assumed',
  };
  return bySource[source];
}

function answerItem(given: Answer, { replaced = [] }: Session): string {
  const { questionId, question, answer, note, comments = [], images, was } = given;
  const isChanged = replaced.some((one) => one.questionId === questionId);
  return item(
    question,
    answer === null ? undefined : `${attribution(given)}: ${answerText(answer)}`,
    note && `Note: ${note}`,
    ...comments.flatMap(({ quote, text }) => [`On this passage: ${quote}`, `Comment: ${text}`]),
    isChanged && was !== undefined ? `Changed from: ${was}` : undefined,
    images && `Images attached: ${images.length}`,
  );
}

function openItem({ text, options, recommended }: Question): string {
  return item(
    text,
    options.length > 0 ? `Options: ${options.join(' | ')}` : undefined,
    recommended && `Recommended: ${recommended}`,
  );
}

function section(heading: string, items: string[], remark?: string): string[] {
  if (items.length === 0) return [];
  return [`## ${heading}`, ...(remark ? [continued(remark, '> ')] : []), items.join('\n')];
}

function isDeclinedAssumption({ source }: Answer, closed: Session['closed']): boolean {
  return source === 'assumed' && closed?.status === 'declined';
}

function messageItem({ text, from, isReply }: StoredMessage): string {
  return item(
    isReply ? 'The agent replied' : `A person${from ? `, ${from},` : ''} wrote`,
    `Text: ${text}`,
  );
}

function unansweredSections({ questions, answers, closed, withdrawn = [] }: Session): string[] {
  const answered = new Set(
    answers.filter((one) => !isDeclinedAssumption(one, closed)).map(({ questionId }) => questionId),
  );
  const unanswered = questions.filter(({ id }) => !answered.has(id));
  const isWithdrawn = ({ id }: Question): boolean =>
    closed?.status === 'withdrawn' || withdrawn.includes(id);
  const rest = unanswered.filter((question) => !isWithdrawn(question)).map(openItem);
  const reason = closed?.reason ? ` Their reason: ${closed.reason}` : '';
  return [
    ...section('Withdrawn', unanswered.filter(isWithdrawn).map(openItem)),
    ...(closed
      ? section('Declined', rest, `The person declined to answer, which is not consent.${reason}`)
      : section('Still open', rest)),
  ];
}

/** Markdown that an agent can work from. */
export function briefOf(session: Session): string {
  const answers = (test: (answer: Answer) => boolean | undefined): string[] =>
    session.answers.filter(test).map((answer) => answerItem(answer, session));
  const known = (session.generation?.known ?? []).map(({ topic, value, evidence }) =>
    item(`${topic}: ${value} (${evidence})`),
  );
  const blocks = [
    '# Brief',
    '## Task',
    `> ${continued(session.title, '> ')}`,
    ...section('Already known', known),
    ...section(
      'Decided',
      answers(({ answer, source }) => answer !== null && source !== 'assumed'),
    ),
    ...section(
      'Left to the agent',
      answers(({ delegated }) => delegated),
      'The person chose "You decide".',
    ),
    ...section(
      'Assumed',
      answers((one) => one.source === 'assumed' && !isDeclinedAssumption(one, session.closed)),
      'These are recommendations; nobody has agreed to them.',
    ),
    ...section(
      'Skipped',
      answers(({ answer, delegated }) => answer === null && !delegated),
      'The person gave no answer, which is not consent.',
    ),
    ...unansweredSections(session),
    ...section(
      'Messages',
      (session.messages ?? []).map(messageItem),
      'They answer no question, and approve nothing.',
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** With the whole exchange in place of the messages alone, which are a brief's last section. */
export function withThread(brief: string, remarks: string[]): string {
  const [start] = brief.split('\n## Messages\n');
  const items = remarks.map((remark) => `- ${remark}`);
  const thread = section('Thread', items, 'A message answers no question, and approves nothing.');
  return `${start}\n${thread.join('\n\n')}`;
}

const ANSWER_ITEM =
  /^- (.+)\n {2}- (?:Answered by|Remembered)[^:\n]*: (.+)(?:\n {2}- Note: (.+))?/gm;

/** The answers of any brief within a text, each by its first line. */
export function answersInBrief(text: string): Pick<Answer, 'question' | 'answer' | 'note'>[] {
  const items = [...text.matchAll(ANSWER_ITEM)];
  return items.map(([, question = '', answer = '', note]) => ({ question, answer, note }));
}
