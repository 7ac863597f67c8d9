// Every result fits one message. What it leaves out it names, and `get_context` gives that.
import { type Answer, LIMITS, type Progress, type StoredImage } from '@askfirst/protocol';
import {
  answerPart,
  bytesInResult,
  FIELDS_WITH_ANSWERS,
  type Fitted,
  IMAGE_MENTION_BYTES,
  SEPARABLE_FIELDS,
  withWarnings,
} from '@askfirst/sessions';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { ToolCall } from './tool';

/** Further updates stay undelivered, and so are named by a later result. */
const MOST_UPDATES_NAMED = 200;
/** Leaving out a smaller field would cost the agent a call, and gain next to no room. */
const SMALL_FIELD_BYTES = 10_000;
const INCOMPLETE =
  'One message cannot hold all of this. Before you act, call get_context with each entry of `omitted` as its arguments.';

type Content = CallToolResult['content'];

/** The session that a result is about, with those of its answers that the result holds. */
export type Subject = Fitted<{ sessionId: string; answers?: Answer[] }>;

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
  { sessions }: ToolCall,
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
      room > 0 ? await sessions.readImage(sessionId, imageId).catch(() => undefined) : undefined;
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

/** A JSON result, with the caller's late answers as `updates`. */
export async function jsonResult(
  call: ToolCall,
  fields: object,
  subject: Subject = { sessionId: '' },
): Promise<CallToolResult> {
  const { sessionId } = subject;
  const { names, bytes } = fitFields(fields, subject.omitted !== undefined);
  const late = await call.sessions
    .takeUpdates(
      { ...call.caller, roomBytes: LIMITS.resultBytes - bytes },
      call.context.mcpReq.signal,
    )
    // The result may hold an answer that is already spent, so it must go out; updates can wait.
    .catch(() => ({ updates: [], omitted: [] }));
  const isNamed = (update: { sessionId: string; questionId: string }): boolean =>
    update.sessionId === sessionId && subject.omitted?.includes(update.questionId) === true;
  const omitted = [
    ...omittedAnswers(subject),
    ...late.omitted
      .filter((update) => !isNamed(update))
      .slice(0, MOST_UPDATES_NAMED)
      .map((update) => ({ sessionId: update.sessionId, part: answerPart(update.questionId) })),
    ...names.map((part) => ({ sessionId, part })),
  ];
  const kept = Object.entries(fields).filter(([name]) => ![...names, 'omitted'].includes(name));
  const text = JSON.stringify({
    // First, because some clients cut a long text.
    ...(omitted.length > 0 && { incomplete: INCOMPLETE, omitted }),
    ...withWarnings(Object.fromEntries(kept), call.warnings),
    ...(late.updates.length > 0 && { updates: late.updates }),
  });
  const content = await withImages(
    call,
    [textBlock(text)],
    [
      subject,
      ...late.updates.map((update) => ({ sessionId: update.sessionId, answers: [update] })),
    ],
  );
  // Some clients drop every content block when there is structured content.
  const isStructured =
    content.length === 1 &&
    Buffer.byteLength(JSON.stringify(text)) + Buffer.byteLength(text) < LIMITS.resultBytes;
  return isStructured ? { content, structuredContent: JSON.parse(text) } : { content };
}
