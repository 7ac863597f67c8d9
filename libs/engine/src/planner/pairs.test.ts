// Model-labelled pairs: a bare task raises a question, and one more fact takes it away.
import { createPlanner } from '.';
import { isStackTopic } from './settled';
import { splitPhrases } from './phrases';
import { SUBJECTS } from './subjects';

/** The bare task, the words that state the fact, the topic, and the value as a fact gives it. */
const PAIRS = [
  ['Build a website', 'in React', 'framework', 'React'],
  ['Build a website', 'hosted on Netlify', 'hosting', 'Netlify'],
  ['Build a website', 'with a dark blue theme', 'visual-style', 'Dark blue'],
  ['Build a web app in Python', 'with Django', 'framework', 'Django'],
  ['Build a mobile app', 'using Flutter', 'framework', 'Flutter'],
  ['Build a mobile app', 'for Android', 'mobile-app-platforms', 'Android only'],
  ['Build a desktop app', 'for macOS', 'operating-system', 'macOS'],
  ['Build an API', 'in Go', 'language', 'Go'],
  ['Build an API', 'secured with JWT', 'auth', 'JWT'],
  ['Build an API', 'backed by MongoDB', 'database', 'MongoDB'],
  ['Write a CLI', 'in Rust', 'language', 'Rust'],
  ['Write a CLI', 'installed through Homebrew', 'cli-install', 'Homebrew'],
  [
    'Write a library for parsing dates',
    'with zero dependencies',
    'code-library-dependencies',
    'None',
  ],
  ['Make a bot', 'for Telegram', 'bot-platform', 'Telegram'],
  ['Make a browser extension', 'for Firefox', 'browser-extension-browsers', 'Firefox'],
  ['Build an online shop', 'that takes payment through Stripe', 'payments', 'Stripe'],
  ['Build an online shop', 'with guest checkout', 'shop-checkout', 'Guest checkout'],
  ['Build an online shop', 'on PostgreSQL', 'database', 'PostgreSQL'],
  [
    'Build a booking site',
    'where clients can cancel up to a day before',
    'booking-cancellation',
    'A day before',
  ],
  [
    'Build a booking site',
    'that prevents double bookings',
    'booking-conflict',
    'The first gets it',
  ],
  ['Build a booking site', 'that takes a deposit', 'booking-payment', 'A deposit online'],
  ['Build a marketplace', 'that takes 10% commission', 'marketplace-fees', 'Commission'],
  ['Build a dashboard', 'fed from BigQuery', 'dashboard-source', 'BigQuery'],
  ['Build a dashboard', 'refreshed hourly', 'dashboard-refresh', 'Hourly'],
  ['Build a blog', 'without comments', 'blog-comments', 'No comments'],
  ['Build a blog', 'with posts in Markdown', 'blog-authoring', 'Markdown files'],
  ['Build a news site', 'behind a paywall', 'news-access', 'Behind a paywall'],
  ['Build a social network', 'with a chronological feed', 'social-network-feed', 'Newest first'],
  ['Build a forum', 'with threaded replies', 'forum-replies', 'Nested'],
  ['Build a chat app', 'with end-to-end encryption', 'chat-encryption', 'Yes'],
  ['Build a quiz app', 'with a timer', 'quiz-timing', 'A timer'],
  ['Build a todo app', 'that works offline', 'todo-sharing', 'On one device'],
  ['Build an inventory system', 'with barcode scanning', 'inventory-movements', 'Barcodes'],
  ['Build a CRM', 'that imports our old spreadsheet', 'crm-import', 'From a spreadsheet'],
  ['Build a helpdesk', 'with SLAs', 'helpdesk-priority', 'Deadlines'],
  ['Build a game', 'for two players', 'game-players', 'Two players'],
  ['Build a game', 'in 3D', 'game-graphics', '3D'],
  ['Build a chatbot', 'using Llama', 'ai-provider', 'Llama'],
  ['Build a weather app', 'using OpenWeatherMap', 'weather-provider', 'OpenWeatherMap'],
  ['Write a backup script', 'that runs nightly', 'backup-frequency', 'Daily'],
  ['Write a backup script', 'that copies to S3', 'backup-destination', 'S3'],
  ['Write a backup script', 'in Python', 'language', 'Python'],
  ['Write a script to delete old files', 'older than 30 days', 'cleanup-age-limit', '30 days'],
  ['Write a script to delete old files', 'by moving them to the trash', 'cleanup-safety', 'Trash'],
  ['Write a scraper', 'that saves JSON', 'scraper-output', 'JSON'],
  ['Write a script to rename files', 'with a dry run', 'file-renamer-preview', 'Preview'],
  ['Write a script to resize images', 'to 800 px wide', 'image-processing-size', '800 px'],
  ['Write a script to send emails', 'through Gmail', 'email-automation-provider', 'Gmail'],
  ['Set up monitoring', 'that alerts on Slack', 'monitoring-alerts', 'Slack'],
  ['Build a data pipeline', 'that loads Snowflake', 'data-pipeline-destination', 'Snowflake'],
  ['Build a data pipeline', 'that runs hourly', 'data-pipeline-timing', 'Hourly'],
  ['Train a classifier', 'with PyTorch', 'machine-learning-approach', 'PyTorch'],
  ['Train a classifier', 'on our labelled tickets', 'machine-learning-data', 'Labelled'],
  ['Provision our infrastructure', 'on AWS', 'hosting', 'AWS'],
  ['Provision our infrastructure', 'with Pulumi', 'infrastructure-tool', 'Pulumi'],
  ['Set up CI', 'with GitHub Actions', 'ci', 'GitHub Actions'],
  ['Dockerize the app', 'for production', 'containers-purpose', 'Production'],
  ['Add login', 'with magic links', 'auth', 'Magic link'],
  ['Add payments', 'through PayPal', 'payments', 'PayPal'],
  ['Add search', 'that tolerates misspelled words', 'search-matching', 'Typos'],
  ['Add file uploads', 'of up to 5 MB', 'uploads-size', '5 MB'],
  ['Add an export', 'as PDF', 'data-export-format', 'PDF'],
  ['Add rate limiting', 'per IP address', 'rate-limiting-key', 'Each IP address'],
  ['Add caching', 'with Redis', 'caching-store', 'Redis'],
  ['Add a date picker', 'styled with Tailwind', 'styling', 'Tailwind CSS'],
  ['Fix the login bug', 'that started yesterday', 'bug-since', 'Yesterday'],
  ['Fix the login bug', 'in Safari', 'bug-where', 'Safari'],
  ['Refactor the billing code', 'without breaking changes', 'refactor-interface', 'No'],
  ['Migrate our database to Postgres', 'with no downtime', 'migration-downtime', 'None'],
  ['Migrate our app to Vue', 'gradually', 'migration-pace', 'In stages'],
  ['Speed up the search', 'to under 200 ms', 'performance-target', '200 ms'],
  ['Improve security', 'ahead of the audit', 'security-reason', 'An audit'],
  ['Add tests for the parser', 'using Vitest', 'test-runner', 'Vitest'],
  ['Add tests for the parser', 'to reach 90% coverage', 'tests-coverage', '90%'],
  ['Set up a linter', 'using Biome', 'linter', 'Biome'],
  ['Improve accessibility', 'to meet WCAG 2.2', 'accessibility-standard', 'WCAG 2.2'],
];

const planner = createPlanner();

async function find(topic, taskDescription, facts = []) {
  const { questions } = await planner.plan({ taskDescription, facts, maxQuestions: 20 });
  return questions.find((question) => question.topic!.split(':')[0] === topic);
}

describe.each(PAIRS)('%s [%s]', (task, statement, topic, value) => {
  test('is asked bare, and not once the task or the repository says', async () => {
    const question = await find(topic, task);
    expect(question).toBeDefined();
    expect(await find(topic, `${task} ${statement}`)).toBeUndefined();
    const evidence = isStackTopic(topic) ? 'package.json' : '.askfirst/decisions.yaml';
    expect(await find(topic, task, [{ topic: question!.topic, value, evidence }])).toBeUndefined();
  });
});

test('in every subject, a stated phrase and a remembered answer each remove their question', async () => {
  const stillAsked: string[] = [];
  let pairs = 0;
  for (const { raisedBy, hintedBy, when, decisions } of SUBJECTS) {
    const task = `${splitPhrases(raisedBy ?? hintedBy)[0]} ${splitPhrases(when)[0]}`.replaceAll(
      '*',
      '',
    );
    for (const { topic, settledBy } of decisions) {
      const question = await find(topic, task);
      if (!question) continue;
      pairs++;
      const facts = [{ topic: question.topic, value: 'x', evidence: '.askfirst/decisions.yaml' }];
      const stated = `${task}: ${splitPhrases(settledBy)[0].replaceAll('*', '')}`;
      if (await find(topic, task, facts)) stillAsked.push(`${topic}, remembered`);
      if (settledBy && (await find(topic, stated))) stillAsked.push(stated);
    }
  }
  expect(stillAsked).toEqual([]);
  expect(pairs).toBeGreaterThan(SUBJECTS.length * 3);
});
