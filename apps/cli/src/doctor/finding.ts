/** One check's result. A warning works, but less well than it could. */
export type Finding =
  | { subject: string; status: 'ok'; message: string }
  | { subject: string; status: 'warning' | 'fault'; message: string; fix: string };
