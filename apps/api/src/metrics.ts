import type { AcceptedKey } from '@askfirst/http';
import { ENGINE_NAMES } from '@askfirst/protocol';
import type { ServerSettings, Store } from '@askfirst/runtime';
import type { Actor, ServerHooks } from '@askfirst/sessions';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const REQUEST_SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];
const ANSWER_SECONDS = [10, 30, 60, 300, 900, 3600, 4 * 3600, 24 * 3600];
const WEBHOOK_RESULTS = ['sent', 'retried', 'dropped'] as const;
const WATCHED_STATUSES = [200, 401, 429, 500, 503];

export interface Metrics extends Pick<ServerHooks, 'roundEnded' | 'personAnswered'> {
  routeAdded(methods: string[], route: string): void;
  /** The same keys, each of which notes when it is used. */
  withLastUse(role: Actor['role'], keys: AcceptedKey[]): AcceptedKey[];
  requestEnded(labels: { method: string; route: string; status: number }, ms: number): void;
  webhookEnded(result: (typeof WEBHOOK_RESULTS)[number]): void;
  contentType: string;
  /** Prometheus text. It works while the store is down, when it is needed most. */
  render(): Promise<string>;
}

export function createMetrics(store: Store, { groqKey, modelUrl }: ServerSettings): Metrics {
  const registry = new Registry();
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => ({
    name: `askfirst_${name}`,
    help,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });

  const requests = new Counter({
    ...named('http_requests_total', 'Replies that were sent whole'),
    labelNames: ['method', 'route', 'status'],
  });
  const durations = new Histogram({
    ...named('http_request_duration_seconds', 'From a request to the end of its reply'),
    labelNames: ['route'],
    buckets: REQUEST_SECONDS,
  });
  const storeUp = new Gauge(named('store_up', '1 if the store answered this scrape'));
  const openQuestions = new Gauge(
    named('open_questions', 'Questions that wait for a person, in the whole store'),
  );
  const timeToAnswer = new Histogram({
    ...named('time_to_answer_seconds', "From a session's start to each answer of a person"),
    buckets: ANSWER_SECONDS,
  });
  const rounds = new Counter({
    ...named('rounds_total', 'Rounds of generated questions, by the engine that asked'),
    labelNames: ['engine'],
  });
  const fallbacks = new Counter(
    named('engine_fallbacks_total', 'Rounds that the configured model did not serve alone'),
  );
  const webhooks = new Counter({
    ...named('webhook_attempts_total', 'Posts to the webhook, by what became of the message'),
    labelNames: ['result'],
  });
  const keyUses = new Gauge({
    ...named('key_last_used_timestamp_seconds', 'When this replica last saw a key, or 0'),
    labelNames: ['role', 'name', 'position'],
  });

  // Prometheus sees no increase in a series that first appears with a 1.
  for (const engine of ENGINE_NAMES) rounds.inc({ engine }, 0);
  for (const result of WEBHOOK_RESULTS) webhooks.inc({ result }, 0);

  return {
    routeAdded(methods, route) {
      for (const method of methods.filter((one) => one !== 'HEAD')) {
        for (const status of WATCHED_STATUSES) requests.inc({ method, route, status }, 0);
      }
    },
    withLastUse: (role, keys) =>
      keys.map((key, index) => {
        // By its place in the setting: a digest would let a reader test guesses of a person's key.
        const lastUse = keyUses.labels({ role, name: key.name ?? '', position: index + 1 });
        lastUse.set(0);
        return { ...key, onUse: () => lastUse.setToCurrentTime() };
      }),
    requestEnded(labels, ms) {
      requests.inc(labels);
      durations.observe({ route: labels.route }, ms / 1000);
    },
    webhookEnded: (result) => webhooks.inc({ result }),
    roundEnded({ engine, warnings }) {
      rounds.inc({ engine });
      // The engine explains each fallback in a warning.
      if ((groqKey ?? modelUrl) && warnings.length > 0) fallbacks.inc();
    },
    personAnswered: ({ createdAt }, { answeredAt }) =>
      timeToAnswer.observe(Math.max(0, Date.parse(answeredAt) - Date.parse(createdAt)) / 1000),
    contentType: registry.contentType,
    async render() {
      const open = await store.countWaitingQuestions().catch(() => undefined);
      storeUp.set(Number(open !== undefined));
      if (open === undefined) openQuestions.remove();
      else openQuestions.set(open);
      return registry.metrics();
    },
  };
}
