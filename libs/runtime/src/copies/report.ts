/** What a command did, for whichever program ran it to print. */
export interface Report {
  result: object;
  summary: string;
  /** Any of these makes the command a failure. */
  problems: string[];
}

export interface Failure {
  file: string;
  error: string;
}

export function countSessions(count: number): string {
  return `${count} session${count === 1 ? '' : 's'}`;
}

/** To follow a count of sessions. */
export function andDecisions(count: number): string {
  return count === 0 ? '' : ` and ${count} decision${count === 1 ? '' : 's'}`;
}

export function sentence(...clauses: (string | false)[]): string {
  return `${clauses.filter(Boolean).join('; ')}.`;
}
