// Every result fits one message. What it leaves out it names, and `get_context` gives that.
import {
  type Answer,
  type Delivered,
  LIMITS,
  type Message,
  type News,
  type Progress,
  type StoredImage,
  withoutDelivery,
} from '@askfirst/protocol';
import {
  answerPart,
  bytesInResult,
  FIELDS_WITH_ANSWERS,
  IMAGE_MENTION_BYTES,
  type NewsFields,
  newsFields,
  SEPARABLE_FIELDS,
  withWarnings,
} from '@askfirst/sessions';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { ToolCall } from './tool';

/** Leaving out a smaller field would cost the agent a call, and gain next to no room. */
const SMALL_FIELD_BYTES = 10_000;
const INCOMPLETE =
  'One message cannot hold all of this. Before you act, call get_context with each entry of `omitted` as its arguments.';

type Content = CallToolResult['content'];

/** The session that a result is about, with those of its answers that the result holds. */
export type Subject = Delivered<{
  sessionId: string;
  answers?: Pick<Answer, 'images'>[];
  messages?: Message[];
}>;

/** The arguments of the `get_context` call that gives it. */
interface Part {
  sessionId: string;
  part: string;
}

export function textBlock(text: string): Content[number] {
  return { type: 'text', text };
}

export function imageBlock({ mimeType, data }: StoredImage): Content[number] {
  return { type: 'image', mimeType, data };
}

export function progressText({ answered, total }: Progress): string {
  return `${answered}/${total} questions answered`;
}

export function omittedAnswers({ sessionId, omitted = [] }: Subject): Part[] {
  return omitted.map((questionId) => ({ sessionId, part: answerPart(questionId) }));
}

/** `content`, followed by the images of these answers, as far as one message can carry them. */
export async function withImages(
  { agent }: ToolCall,
  content: Content,
  subjects: Subject[],
): Promise<Content> {
  const wanted = subjects.flatMap(({ sessionId, answers = [] }) =>
    answers.flatMap(({ images = [] }) => images.map(({ id }) => ({ sessionId, imageId: id }))),
  );
  if (wanted.length === 0) return content;
  let room =
    LIMITS.resultBytes -
    Buffer.byteLength(JSON.stringify(content)) -
    wanted.length * IMAGE_MENTION_BYTES;
  const blocks = [...content];
  for (const { sessionId, imageId } of wanted) {
    // The answer is spent, so it must go out even if its image cannot be read now.
    const image =
      room > 0 ? await agent.readImage(sessionId, imageId).catch(() => undefined) : undefined;
    room -= image?.data.length ?? 0;
    blocks.push(
      image && room >= 0
        ? imageBlock(image)
        : textBlock(
            `Image ${imageId} is not in this result. Call get_context with ${JSON.stringify({ sessionId, imageId })} to see it.`,
          ),
    );
  }
  return blocks;
}

/** The names of the fields that must go, the largest first, and the bytes of all that stays. */
function fitFields(fields: object, lacksAnswers: boolean): { names: string[]; bytes: number } {
  const sizes = Object.entries(fields)
    .map(([name, value]) => ({ name, size: bytesInResult(value) }))
    .sort((one, other) => other.size - one.size);
  const names = lacksAnswers ? FIELDS_WITH_ANSWERS.filter((name) => name in fields) : [];
  const rest = sizes.filter(({ name }) => !names.includes(name));
  let bytes = rest.reduce((sum, { size }) => sum + size, 0);
  for (const { name, size } of rest) {
    if (bytes <= LIMITS.resultBytes || size < SMALL_FIELD_BYTES) break;
    if (!SEPARABLE_FIELDS.includes(name)) continue;
    names.push(name);
    bytes -= size;
  }
  return { names, bytes };
}

/** The conversation's news for a result that takes `bytes` already, and whose images they bring. */
export async function takeNews(
  { turn, context }: ToolCall,
  subject: Subject,
  bytes: number,
): Promise<{ fields: NewsFields; warnings: string[]; omitted: Part[]; subjects: Subject[] }> {
  turn.include(subject);
  const news = await turn.takeNews(LIMITS.resultBytes - bytes, context.mcpReq.signal);
  const isNamed = ({ sessionId, questionId }: News['tooLarge'][number]): boolean =>
    sessionId === subject.sessionId && subject.omitted?.includes(questionId) === true;
  return {
    fields: newsFields(news, subject.messages),
    warnings: news.warnings ?? [],
    omitted: news.tooLarge
      .filter((answer) => !isNamed(answer))
      .map(({ sessionId, questionId }) => ({ sessionId, part: answerPart(questionId) })),
    subjects: news.updates.map((update) => ({ sessionId: update.sessionId, answers: [update] })),
  };
}

/** It goes first in a result, because some clients cut a long text. */
export function incomplete(omitted: Part[]): object {
  return omitted.length > 0 ? { incomplete: INCOMPLETE, omitted } : {};
}

/** A JSON result, with what the caller's conversation has not been told as `updates` and `messages`. */
export async function jsonResult(
  call: ToolCall,
  given: object,
  subject: Subject = { sessionId: '' },
): Promise<CallToolResult> {
  const { sessionId } = subject;
  const fields = withoutDelivery(given);
  const { names, bytes } = fitFields(fields, subject.omitted !== undefined);
  const news = await takeNews(call, subject, bytes);
  const kept = Object.entries(fields).filter(([name]) => !names.includes(name));
  const text = JSON.stringify({
    ...incomplete([
      ...omittedAnswers(subject),
      ...news.omitted,
      ...names.map((part) => ({ sessionId, part })),
    ]),
    ...withWarnings(Object.fromEntries(kept), [...call.warnings, ...news.warnings]),
    ...news.fields,
  });
  const content = await withImages(call, [textBlock(text)], [subject, ...news.subjects]);
  // Some clients drop every content block when there is structured content.
  const isStructured =
    content.length === 1 &&
    Buffer.byteLength(JSON.stringify(text)) + Buffer.byteLength(text) < LIMITS.resultBytes;
  return isStructured ? { content, structuredContent: JSON.parse(text) } : { content };
}
