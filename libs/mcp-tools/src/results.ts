import type { Answer, Progress, StoredImage } from '@askfirst/protocol';
import { withWarnings } from '@askfirst/sessions';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { ToolCall } from './tool';

/** The official clients close the connection at a message of 10 MB. */
const RESULT_BUDGET_BYTES = 9_000_000;

type Content = CallToolResult['content'];

export interface Answered {
  sessionId: string;
  answers: Answer[];
}

export function textBlock(text: string): Content[number] {
  return { type: 'text', text };
}

export function progressText({ answered, total }: Progress): string {
  return `${answered}/${total} questions answered`;
}

type SessionImage = StoredImage & { sessionId: string };

export function imageBlock({ mimeType, data }: StoredImage): Content[number] {
  return { type: 'image', mimeType, data };
}

async function imagesOf({ sessions }: ToolCall, answered: Answered[]): Promise<SessionImage[]> {
  const found: SessionImage[] = [];
  for (const { sessionId, answers } of answered) {
    const ids = answers.flatMap(({ images = [] }) => images.map(({ id }) => id));
    const stored = ids.length > 0 ? await sessions.readImages(sessionId) : [];
    const images = ids.flatMap((id) => stored.find((image) => image.id === id) ?? []);
    found.push(...images.map((image) => ({ ...image, sessionId })));
  }
  return found;
}

/** `content`, followed by the images of these answers, as far as one message can carry them. */
export async function withImages(
  call: ToolCall,
  content: Content,
  answered: Answered[],
): Promise<Content> {
  const images = await imagesOf(call, answered);
  if (images.length === 0) return content;
  let room = RESULT_BUDGET_BYTES - Buffer.byteLength(JSON.stringify(content));
  const blocks = images.map((image): Content[number] => {
    const { id, sessionId, data } = image;
    if (data.length > room) {
      return textBlock(
        `Image ${id} does not fit in this result. Call get_context with ${JSON.stringify({ sessionId, imageId: id })} to see it.`,
      );
    }
    room -= data.length;
    return imageBlock(image);
  });
  return [...content, ...blocks];
}

/** A JSON result, with the caller's late answers as `updates`. `answered` is where its images are. */
export async function jsonResult(
  call: ToolCall,
  fields: object,
  answered?: Answered,
): Promise<CallToolResult> {
  const updates = await call.sessions
    .takeUpdates(call.caller, call.context.mcpReq.signal)
    // The result may hold an answer that is already spent, so it must go out; updates can wait.
    .catch(() => []);
  const result = withWarnings(fields, call.warnings);
  const text = JSON.stringify(updates.length > 0 ? { ...result, updates } : result);
  const content = await withImages(
    call,
    [textBlock(text)],
    [answered ?? [], updates.map((update) => ({ ...update, answers: [update] }))].flat(),
  );
  // Some clients drop every content block when there is structured content.
  const isStructured = content.length === 1 && 2 * Buffer.byteLength(text) < RESULT_BUDGET_BYTES;
  return isStructured ? { content, structuredContent: JSON.parse(text) } : { content };
}
