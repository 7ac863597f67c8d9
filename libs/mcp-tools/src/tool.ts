import type { Caller, Delivered, Outcome, WaitOptions } from '@askfirst/protocol';
import type { Turn } from '@askfirst/sessions';
import type {
  CallToolResult,
  InputRequiredResult,
  Server,
  ServerContext,
  ToolAnnotations,
} from '@modelcontextprotocol/server';
import type { Static, TObject } from 'typebox/type';
import type { FormEnd } from './forms/reply';
import type { Form, FormStyle } from './forms/request';
import type { ToolClients, ToolHost } from './host';

export type ToolResult = CallToolResult | InputRequiredResult;

export interface Connection {
  host: ToolHost;
  server: Server;
  /** The 2026-07-28 revision, in which a server sends no requests. */
  isModern: boolean;
  /** The forms that the client is showing, by session. */
  openForms: Map<string, { form: Form; ended: Promise<FormEnd> }>;
}

export type Place = 'form' | 'popup';

export interface Presentation {
  /** Which comes first under `--surface auto`. By default, the form. */
  prefers?: Place;
  soleField?: FormStyle['soleField'];
  /** Asks, or starts to wait, with these options. */
  start(options: WaitOptions): Promise<Delivered<Outcome>>;
  toResult(outcome: Delivered<Outcome>): Promise<CallToolResult>;
}

export interface ToolCall extends Connection, ToolClients {
  context: ServerContext;
  caller: Caller;
  turn: Turn;
  /** For the result: the arguments that were ignored. */
  warnings: string[];
  /** In milliseconds since 1970. */
  startedAt: number;
  // Handed to the tools, so that listing them imports nothing of the SDK.
  presentAndWait(presentation: Presentation): Promise<ToolResult>;
  showWithoutWaiting(start: Presentation['start']): Promise<Delivered<Outcome>>;
}

/** A call that may show a form. */
export type FormCall = ToolCall & Required<ToolClients>;

export interface Tool<Input extends TObject = TObject> {
  name: string;
  description: string;
  inputSchema: Input;
  /** Where no folder says which project asks, the tool takes its name as `project`. */
  usesDecisions?: true;
  annotations: ToolAnnotations;
  run(input: Static<Input>, call: ToolCall): Promise<ToolResult>;
}

export function defineTool<Input extends TObject>(tool: Tool<Input>): Tool {
  return tool;
}

/**
 * For the tools that generate, ask, wait or read. They change nothing of the user's, and a client's
 * plan mode admits no tool without this hint.
 */
export const READ_ONLY: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };

/** For those that answer or close a question. Calling one twice does no more than once. */
export const CHANGES_SESSION: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
