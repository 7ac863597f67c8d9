import type { GetPromptResult, Prompt } from '@modelcontextprotocol/server';
import { readMethod } from './method';

export const CLARIFY_PROMPT = {
  name: 'clarify',
  description: 'Ask me the few questions that matter before starting a task',
  // Gemini CLI puts bare words into a required argument only.
  arguments: [{ name: 'task', description: 'What you want done, in quotes', required: true }],
} satisfies Prompt;

/** The prompt's steps call these. */
export const CLARIFY_TOOLS = ['generate_questions', 'ask_questions', 'get_context'];

export async function clarifyPrompt(task: string): Promise<GetPromptResult> {
  const text = `Before you start my task, ask me what you need to know, through askfirst's tools.

- Call generate_questions with the whole task. It returns what is already known.
- Write your own questions by the method below, and send them in one ask_questions call with that sessionId. If there are none, say so and start.
- "pending" is no answer: call wait_for_answers. If my answers raise new questions, ask those the same way.
- Call get_context, and work from its brief.

${await readMethod()}

The task follows. Some clients pass on only its first word; if it looks cut short, take the whole from the command that I typed, or ask me for it.

${task}`;
  return { messages: [{ role: 'user', content: { type: 'text', text } }] };
}
