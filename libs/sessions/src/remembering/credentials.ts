// A credential goes to the agent that asked for it, and nowhere else: not into the decisions file,
// which is for committing, not to a model and not to a channel.
import type { RoundRequest } from '@askfirst/engine';
import {
  type Answer,
  answerText,
  type Fact,
  type Question,
  type Session,
} from '@askfirst/protocol';
import { answersInBrief } from '../reading/brief';
import { couldBeSecret, findCredentials, isPlaceholder } from './credential-patterns';

/** An answer or a decision, with its question's topic. */
type Said = Pick<Answer, 'question' | 'answer' | 'note'> & { topic?: string };

type Exchange = Pick<Session, 'questions' | 'answers'>;

const HIDDEN = '(a credential)';
const SHORTEST_PASSWORD = 4;

const SECRET =
  '(?:pass(?:word|phrase|code)|\\bpin|secret|token|credentials?|(?:api|access|private|licen[cs]e|signing|secret)[ _-]?key)\\b';
/** Ends on the secret itself: "Which token should I use?", but not "Which token format?". */
const SPEAKS_OF_SECRET = new RegExp(
  `${SECRET}(?![ -]+(?!(?:for|of|to|should|shall|do|does|is|that)\\b)\\p{L})`,
  'iu',
);
/** Before the secret's name, it asks for the value: "What is the admin password?". */
const WANTS_THE_VALUE =
  /\b(?:what(?: is|['’]s)|enter|paste|type|provide|(?:give|tell|send) me) (?:the|your|its) (?:(?!(?:for|of|to|on|in|with|a)\b)\S+ ){0,3}$/i;
/** So do "Which password…" and a bare label such as "Admin password:" or `db-password`. */
const WANTS_A_PASSWORD =
  /^(?:(?:what|which) pass\w+ |(?!forgot|reset)(?:\w+[ -])?pass\w+(?: for .{1,80}|[:?]?)$)/i;
const SAYS_WHERE_IT_IS =
  /\.env\b|\b(?:environment|env var|vault|keychain|1password|bitwarden|manager)|^(?:none|unknown|later|no \w+)\.?$/i;

/** Then plain words are the secret too. */
function asksForValue(question: string): boolean {
  const secret = SPEAKS_OF_SECRET.exec(question);
  if (!secret) return false;
  const lead = question.slice(Math.max(0, secret.index - 200), secret.index);
  return WANTS_THE_VALUE.test(lead) || WANTS_A_PASSWORD.test(question);
}

/** The parts of a reply that are secret for what was asked, whatever they look like. */
function askedSecrets({ question, topic = '', answer, note }: Said): string[] {
  if (!SPEAKS_OF_SECRET.test(question) && !SPEAKS_OF_SECRET.test(topic)) return [];
  const replies = [answer ?? [], note ?? []].flat().map((text) => text.trim());
  if (!asksForValue(question)) return replies.filter(couldBeSecret);
  return replies.flatMap((reply) => {
    const isValue =
      reply.length >= SHORTEST_PASSWORD && !isPlaceholder(reply) && !SAYS_WHERE_IT_IS.test(reply);
    return isValue ? [reply, ...reply.split(/\s+/).filter(couldBeSecret)] : [];
  });
}

function withItsQuestion(given: Answer, questions: Question[]): Said {
  return { ...given, topic: questions.find(({ id }) => id === given.questionId)?.topic };
}

/** Hides what looks like a credential, and any that the person gave, which an agent may quote. */
export function credentialHider({
  questions,
  answers,
}: Exchange): (text: string) => Promise<string> {
  const given = answers.flatMap((answer) => askedSecrets(withItsQuestion(answer, questions)));
  return async (text) => {
    let [shown, position] = ['', 0];
    for (const [start, end] of (await findCredentials(text)).sort(([a], [b]) => a - b)) {
      if (start >= position) shown += text.slice(position, start) + HIDDEN;
      position = Math.max(position, end);
    }
    shown += text.slice(position);
    // A brief may come back as the next task.
    const secrets = new Set([...given, ...answersInBrief(text).flatMap(askedSecrets)]);
    return [...secrets].reduce((left, secret) => left.replaceAll(secret, HIDDEN), shown);
  };
}

/** `session` adds the credentials that were given in answer to its other questions. */
export async function holdsCredential(
  said: Said,
  session: Exchange = { questions: [], answers: [] },
): Promise<boolean> {
  const { topic = '', question, answer, note = '' } = said;
  const text = [topic, question, answerText(answer ?? ''), note].join('\n');
  return askedSecrets(said).length > 0 || (await credentialHider(session)(text)) !== text;
}

/** A round as a model may see it. */
export async function withoutCredentials(round: RoundRequest): Promise<RoundRequest> {
  const { taskDescription, facts = [], asked = [], answers = [] } = round;
  const hide = credentialHider({ questions: asked, answers });
  const shownAnswer = async (given: Answer): Promise<Answer> => {
    const text = `${answerText(given.answer ?? '')}\n${given.note ?? ''}`;
    // All of it goes, because the words around a key may be the rest of the credential.
    const isSecret = (await hide(text)) !== text;
    return isSecret
      ? { ...given, answer: given.answer && HIDDEN, note: undefined, comments: undefined }
      : given;
  };
  const shownQuestion = async (question: Question): Promise<Question> => ({
    ...question,
    text: await hide(question.text),
    topic: question.topic && (await hide(question.topic)),
  });
  const shownFact = async (fact: Fact): Promise<Fact> => ({
    ...fact,
    topic: await hide(fact.topic),
    value: (await holdsCredential({ question: fact.topic, answer: fact.value }))
      ? HIDDEN
      : await hide(fact.value),
  });
  return {
    ...round,
    taskDescription: await hide(taskDescription),
    facts: await Promise.all(facts.map(shownFact)),
    asked: await Promise.all(asked.map(shownQuestion)),
    answers: await Promise.all(answers.map(shownAnswer)),
  };
}
