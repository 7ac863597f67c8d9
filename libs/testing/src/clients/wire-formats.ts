// The four model APIs that the clients speak, reduced to what a script needs.

/** One request to the model. */
export interface Turn {
  /** The tools on offer. */
  tools: Tool[];
  /** The text of each tool result in the conversation, oldest first. */
  results: string[];
  /** Every string in the request, a line apart: instructions, messages and results. */
  text: string;
}

interface Tool {
  name: string;
  /** Codex groups its tools. */
  namespace?: string;
}

/** A string as `input` is for a tool that takes free text, as Codex's script runner does. */
export type Reply = { text: string } | { tool: Tool; input: object | string };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- other programs' JSON, read loosely
type Json = any;

interface WireFormat {
  path: RegExp;
  read(body: Json): Omit<Turn, 'text'>;
  /** The events of a streamed reply. */
  write(reply: Reply, id: string): Json[];
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

function textOf(content: Json): string {
  return Array.isArray(content)
    ? content.map((part) => part.text ?? JSON.stringify(part)).join('\n')
    : stringsIn(content).join('\n');
}

const anthropic: WireFormat = {
  path: /\/messages(\?|$)/,
  read: ({ tools = [], messages }) => ({
    tools: tools.map(({ name }: Json) => ({ name })),
    results: messages
      .flatMap((message: Json) => message.content)
      .filter((part: Json) => part.type === 'tool_result')
      .map((part: Json) => textOf(part.content)),
  }),
  write(reply, id) {
    const [block, delta, reason] =
      'text' in reply
        ? [{ type: 'text', text: '' }, { type: 'text_delta', text: reply.text }, 'end_turn']
        : [
            { type: 'tool_use', id: `toolu_${id}`, name: reply.tool.name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) },
            'tool_use',
          ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'stand-in' };
    return [
      { type: 'message_start', message: { ...message, content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: reason }, usage },
      { type: 'message_stop' },
    ];
  },
};

function responsesItem(reply: Reply, id: string): Json {
  if ('text' in reply) {
    const content = [{ type: 'output_text', text: reply.text }];
    return { type: 'message', role: 'assistant', content };
  }
  const { tool, input } = reply;
  return typeof input === 'string'
    ? { type: 'custom_tool_call', call_id: id, ...tool, input }
    : { type: 'function_call', call_id: id, ...tool, arguments: JSON.stringify(input) };
}

const openAiResponses: WireFormat = {
  path: /\/responses$/,
  read: ({ tools = [], input }) => ({
    tools: [...tools, ...input.flatMap((item: Json) => item.tools ?? [])].flatMap((tool: Json) =>
      tool.type === 'namespace'
        ? tool.tools.map(({ name }: Json) => ({ name, namespace: tool.name }))
        : { name: tool.name ?? tool.type },
    ),
    results: input
      .filter((item: Json) => item.type?.endsWith('_output'))
      .map((item: Json) => textOf(item.output)),
  }),
  write: (reply, id) => [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item: { id, ...responsesItem(reply, id) } },
    { type: 'response.completed', response: { id } },
  ],
};

const openAiChat: WireFormat = {
  path: /\/chat\/completions$/,
  read: ({ tools = [], messages }) => ({
    tools: tools.map((tool: Json) => ({ name: tool.function.name })),
    results: messages
      .filter((message: Json) => message.role === 'tool')
      .map((message: Json) => textOf(message.content)),
  }),
  write(reply, id) {
    if ('text' in reply) {
      return [
        { id, choices: [{ index: 0, delta: { content: reply.text }, finish_reason: 'stop' }] },
      ];
    }
    const call = { name: reply.tool.name, arguments: JSON.stringify(reply.input) };
    const delta = { tool_calls: [{ index: 0, id, type: 'function', function: call }] };
    return [{ id, choices: [{ index: 0, delta, finish_reason: 'tool_calls' }] }];
  },
};

const gemini: WireFormat = {
  path: /:streamGenerateContent/,
  read: ({ tools = [], contents }) => ({
    tools: tools
      .flatMap((group: Json) => group.functionDeclarations ?? [])
      .map(({ name }: Json) => ({ name })),
    results: contents
      .flatMap((content: Json) => content.parts)
      .filter((part: Json) => part.functionResponse)
      .map((part: Json) => textOf(part.functionResponse.response)),
  }),
  write(reply) {
    const part =
      'text' in reply ? reply : { functionCall: { name: reply.tool.name, args: reply.input } };
    return [{ candidates: [{ finishReason: 'STOP', content: { role: 'model', parts: [part] } }] }];
  },
};

export interface Exchange {
  turn: Turn;
  /** The body of the response, as server-sent events. */
  stream(reply: Reply, id: string): string;
}

/** Undefined for a request that is no turn of a conversation, such as a count of tokens. */
export function readExchange(path: string, requestBody: string): Exchange | undefined {
  const format = [anthropic, openAiResponses, openAiChat, gemini].find((it) => it.path.test(path));
  if (!format || requestBody === '') return undefined;
  const body: unknown = JSON.parse(requestBody);
  return {
    turn: { ...format.read(body), text: stringsIn(body).join('\n') },
    stream: (reply, id) =>
      format
        .write(reply, id)
        .map((it) => `${it.type ? `event: ${it.type}\n` : ''}data: ${JSON.stringify(it)}\n\n`)
        .join(''),
  };
}
