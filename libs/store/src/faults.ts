import { AskfirstError } from '@askfirst/protocol';

/** The failures that have a remedy of their own. */
export type StoreFault = 'locked' | 'damaged' | 'full' | 'newer' | 'no-driver';

export class StoreError extends AskfirstError {
  constructor(
    message: string,
    readonly fault?: StoreFault,
    options?: ErrorOptions,
  ) {
    super('store_unavailable', message, options);
  }
}

export function damagedRecord(): StoreError {
  return new StoreError('A record in the store is damaged; run `askfirst doctor`', 'damaged');
}

/** Looks through an error's causes too. */
export function faultOf(error: unknown): StoreFault | undefined {
  if (!(error instanceof Error)) return undefined;
  return (error instanceof StoreError ? error.fault : undefined) ?? faultOf(error.cause);
}
