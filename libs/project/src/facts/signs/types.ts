export const TOPICS = [
  'language',
  'framework',
  'package-manager',
  'test-runner',
  'database',
  'orm',
  'hosting',
  'ci',
  'styling',
  'linter',
  'build-tool',
  'monorepo',
  'auth',
  'payments',
] as const;
export type Topic = (typeof TOPICS)[number];

export const TOOL_TOPICS: Topic[] = ['package-manager', 'test-runner', 'linter', 'build-tool'];

/** For each topic, its values and the names that show them. A name may start or end with `*`. */
export type Signs = Partial<Record<Topic, Record<string, string[]>>>;
