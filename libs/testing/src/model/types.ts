/** A reply that streams, with status 200. */
export interface StreamedReply {
  /** Each is written as a line of JSON. A string is a question's text, with options Yes and No. */
  questions?: (string | Record<string, unknown>)[];
  /** Written first, as `{"ready": …}`. */
  ready?: boolean;
  /** Written after the questions, as it is: nonsense, or a reply in another layout. */
  text?: string;
  /** Stops after this many questions until `release()`. Never released, it is a stall. */
  holdAfter?: number;
  /**
   * `stop` (the default) and `length` are finish reasons. `cut` ends the response without one,
   * `reset` drops the connection, and `error` sends an error event.
   */
  end?: 'stop' | 'length' | 'cut' | 'reset' | 'error';
}

/** An HTTP error, such as `{ status: 400, code: 'model_decommissioned' }`. */
export interface ErrorReply {
  status: number;
  code?: string;
  message?: string;
  /** In seconds. */
  retryAfter?: number;
}

/** `silence` never sends the headers. */
export type ModelReply = StreamedReply | ErrorReply | 'silence';

export interface ModelRequest {
  path: string;
  headers: Record<string, string | string[] | undefined>;
  body: { model: string; messages: { role: string; content: string }[] } & Record<string, unknown>;
  /** `aborted`: the client left before the reply ended. */
  state: 'open' | 'ended' | 'aborted';
}

export interface ModelStandIn {
  /** For `GROQ_BASE_URL`. Add `/v1` for `ASKFIRST_MODEL_URL`. */
  url: string;
  /** Every request so far, oldest first. */
  requests: ModelRequest[];
  /** Replaces the replies that are left. */
  script(...replies: ModelReply[]): void;
  /** Lets every reply that has begun go past its `holdAfter`. */
  release(): void;
  close(): Promise<void>;
}
