// Apart from the schemas, so that a hook can load these and no TypeBox.
import type { Answer } from './answer';

/** Each code with its HTTP status. Below 500 the caller can mend it; from 500 the operator. */
export const ERROR_STATUS = {
  invalid_input: 400,
  limit_exceeded: 400,
  unauthorized: 401,
  forbidden: 403,
  person_only: 403,
  not_found: 404,
  already_answered: 409,
  session_closed: 409,
  too_large: 413,
  rate_limited: 429,
  bad_setting: 500,
  internal: 500,
  store_unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

const MARK = Symbol.for('askfirst.error');

export class AskfirstError extends Error {
  // The engine carries its own copy of this class, so `instanceof` goes by a mark that copies share.
  static {
    Object.defineProperty(this.prototype, MARK, { value: true });
    Object.defineProperty(this, Symbol.hasInstance, {
      value(this: unknown, value: unknown): boolean {
        if (this === AskfirstError) return MARK in Object(value);
        return Function.prototype[Symbol.hasInstance].call(this, value);
      },
    });
  }

  override readonly name: string = 'AskfirstError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A person has already answered differently; `answers` are the ones that won. */
export class AlreadyAnsweredError extends AskfirstError {
  constructor(
    message: string,
    readonly answers: Answer[],
  ) {
    super('already_answered', message);
  }
}
