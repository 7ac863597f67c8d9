// Made-up questions from four agents, as the screenshots show them.

const REPORT = `The retry fix is ready. Which limit should it ship with?

Failed payments were retried **for ever**, which caused Monday's duplicate charges. They now back off and stop:

\`\`\`diff
-  while (!(await charge(order))) await sleep(1000);
+  await retry(() => charge(order), { attempts, backoff: 'exponential' });
\`\`\``;

/** Claude Code's own dialog, which a hook brings. */
export const PLAN = {
  project: 'storefront',
  branch: 'search-index',
  plan: `## Move product search to PostgreSQL

1. Add a trigram index on \`products.name\`, built concurrently.
2. Read from it behind a flag, and compare the results for a day.
3. Remove the Elasticsearch client.

\`\`\`diff
-  const hits = await elastic.search({ index: 'products', q });
+  const hits = await db.products.similarTo(q).limit(20);
\`\`\``,
};

export const SCENE = [
  {
    project: 'checkout',
    branch: 'fix/payment-retries',
    client: 'claude-code',
    ask: {
      questions: [
        {
          text: REPORT,
          options: [
            { label: '5 attempts', description: 'Gives up after about 30 seconds' },
            {
              label: '10 attempts',
              description: 'Rides out a short outage, but holds the order for 17 minutes',
            },
            { label: 'No retries', description: 'The customer tries again' },
          ],
          recommended: '5 attempts',
        },
      ],
    },
  },
  {
    project: 'analytics',
    branch: 'main',
    client: 'cursor',
    ask: {
      title: 'Export reports as files',
      mode: 'assume',
      questions: [
        {
          text: 'Which formats?',
          kind: 'multi',
          options: ['CSV', 'Excel', 'PDF'],
          recommended: 'CSV',
        },
        {
          text: 'How long should a download link work?',
          details:
            '| Lifetime | Storage a month |\n|---|--:|\n| 1 day | 2 GB |\n| 30 days | 60 GB |',
        },
        { text: 'May I add a background job queue?', kind: 'confirm' },
      ],
    },
  },
  {
    project: 'infra',
    branch: 'drop-legacy',
    client: 'codex',
    ask: {
      questions: [
        {
          text: 'Drop the `orders_v1` table?',
          details:
            'Nothing has read it for 90 days.\n\n```sql\n-- 1.2 million rows\nDROP TABLE IF EXISTS orders_v1;\n```',
          kind: 'confirm',
        },
      ],
    },
  },
];
