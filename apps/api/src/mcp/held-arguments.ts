import { TryLaterError } from '@askfirst/http';
import type { ToolHost } from '@askfirst/mcp-tools';

const SMALL_CHARACTERS = 16_000;
const MOST_CHARACTERS = 32_000_000;
const RETRY_SECONDS = 60;

/** The SDK keeps a call's arguments for as long as it waits, so the large ones share a budget. */
export function limitHeldArguments(): ToolHost['admit'] {
  let held = 0;
  return async (toolArguments, run) => {
    const { length } = JSON.stringify(toolArguments);
    if (length <= SMALL_CHARACTERS) return run();
    if (held + length > MOST_CHARACTERS) {
      throw new TryLaterError(
        `This server is at its limit of ${MOST_CHARACTERS.toLocaleString('en-US')} characters in large open calls`,
        RETRY_SECONDS,
      );
    }
    held += length;
    try {
      return await run();
    } finally {
      held -= length;
    }
  };
}
