// Model-labelled pairs: a bare task raises a question, and one more fact takes it away.
import { createPlanner } from '.';
import { isStackTopic } from './settled';
import { CATALOGUE, splitPhrases } from './catalogue';

const SUBJECTS = CATALOGUE.subjects;

/** The bare task, the words that state the fact, and the topic that they settle. */
const PAIRS = [
  ['Add a date picker', 'styled with Tailwind', 'styling'],
  ['Add an export', 'as PDF', 'data-export-format'],
  ['Add an export', 'to xlsx', 'data-export-format'],
  ['Add caching', 'with Redis', 'caching-store'],
  ['Add caching', 'for ten minutes', 'caching-staleness'],
  ['Add dark mode', 'following the OS preference', 'dark-mode-default'],
  ['Add file uploads', 'of up to 5 MB', 'uploads-size'],
  ['Add file uploads', 'only JPEGs and PNGs', 'uploads-types'],
  ['Add file uploads', 'stored on S3', 'uploads-storage'],
  ['Add login', 'with magic links', 'auth'],
  ['Add login', 'with passkeys', 'auth'],
  ['Add login', 'with Google', 'auth'],
  ['Add login', 'using GitHub OAuth', 'auth'],
  ['Add notifications', 'via Slack', 'notifications-channels'],
  ['Add pagination', '20 items at a time', 'pagination-size'],
  ['Add payments', 'through PayPal', 'payments'],
  ['Add rate limiting', 'per IP address', 'rate-limiting-key'],
  ['Add rate limiting', 'at 100 requests/min', 'rate-limiting-limit'],
  ['Add search', 'that tolerates misspelled words', 'search-matching'],
  ['Add search', 'across titles and descriptions', 'search-fields'],
  ['Add tests for the checkout', 'with Playwright', 'test-runner'],
  ['Add tests for the parser', 'using Vitest', 'test-runner'],
  ['Add tests for the parser', 'to reach 90% coverage', 'tests-coverage'],
  ['Add tests for the parser', 'with node:test', 'test-runner'],
  ['Build a CRM', 'that imports our old spreadsheet', 'crm-import'],
  ['Build a CRM', 'each rep sees only their own customers', 'crm-access'],
  ['Build a blog', 'without comments', 'blog-comments'],
  ['Build a blog', 'with posts in Markdown', 'blog-authoring'],
  ['Build a blog', 'comments via Disqus', 'blog-comments'],
  ['Build a blog', 'written only by me', 'blog-authors'],
  ['Build a blog', 'readers can subscribe by RSS', 'blog-follow'],
  ['Build a booking site', 'where clients can cancel up to a day before', 'booking-cancellation'],
  ['Build a booking site', 'that prevents double bookings', 'booking-conflict'],
  ['Build a booking site', 'that takes a deposit', 'booking-payment'],
  ['Build a booking site', 'that texts a confirmation', 'booking-confirmation'],
  ['Build a booking site', 'bookings are final', 'booking-cancellation'],
  ['Build a booking site', 'with 30-minute slots from 9 to 5', 'booking-availability'],
  ['Build a booking site', 'customers pay at the venue', 'booking-payment'],
  ['Build a chat app', 'with end-to-end encryption', 'chat-encryption'],
  ['Build a chat app', 'messages vanish after 24 hours', 'chat-history'],
  ['Build a chat app', 'one-on-one only', 'chat-rooms'],
  ['Build a chatbot', 'using Llama', 'ai-provider'],
  ['Build a dashboard', 'fed from BigQuery', 'dashboard-source'],
  ['Build a dashboard', 'refreshed hourly', 'dashboard-refresh'],
  ['Build a dashboard', 'using bar and line charts', 'dashboard-charts'],
  ['Build a dashboard', 'auto-refreshing every 30 seconds', 'dashboard-refresh'],
  ['Build a dashboard', 'reading from our MySQL database', 'dashboard-source'],
  ['Build a dashboard', 'updated once a day', 'dashboard-refresh'],
  ['Build a data pipeline', 'that loads Snowflake', 'data-pipeline-destination'],
  ['Build a data pipeline', 'that runs hourly', 'data-pipeline-timing'],
  ['Build a data pipeline', 'writing Parquet to S3', 'data-pipeline-destination'],
  ['Build a data pipeline', 'every 15 minutes', 'data-pipeline-timing'],
  ['Build a desktop app', 'for macOS', 'operating-system'],
  ['Build a forum', 'with threaded replies', 'forum-replies'],
  ['Build a forum', 'with Reddit-style upvotes', 'forum-replies'],
  ['Build a forum', 'only for our employees', 'forum-access'],
  ['Build a game', 'for two players', 'game-players'],
  ['Build a game', 'in 3D', 'game-graphics'],
  ['Build a game', 'played in the browser', 'game-platform'],
  ['Build a game', 'a single-player puzzle', 'game-players'],
  ['Build a helpdesk', 'with SLAs', 'helpdesk-priority'],
  ['Build a job board', 'candidates upload their CV', 'job-board-applying'],
  ['Build a marketplace', 'that takes 10% commission', 'marketplace-fees'],
  ['Build a mobile app', 'using Flutter', 'framework'],
  ['Build a mobile app', 'for Android', 'mobile-app-platforms'],
  ['Build a mobile app', 'for iPhones', 'mobile-app-platforms'],
  ['Build a mobile app', 'in Swift', 'framework'],
  ['Build a news site', 'behind a paywall', 'news-access'],
  ['Build a news site', 'free to read', 'news-access'],
  ['Build a portfolio', 'black and white', 'visual-style'],
  ['Build a quiz app', 'with a timer', 'quiz-timing'],
  ['Build a quiz app', 'questions loaded from a JSON file', 'quiz-source'],
  ['Build a recipe site', 'only I add recipes', 'recipes-authors'],
  ['Build a social network', 'with a chronological feed', 'social-network-feed'],
  ['Build a todo app', 'that works offline', 'todo-sharing'],
  ['Build a todo app', 'storing data in SQLite', 'database'],
  ['Build a todo app', 'synced between my phone and laptop', 'todo-sharing'],
  ['Build a weather app', 'using OpenWeatherMap', 'weather-provider'],
  ['Build a web app', 'react frontend', 'framework'],
  ['Build a web app in Python', 'with Django', 'framework'],
  ['Build a website', 'in React', 'framework'],
  ['Build a website', 'hosted on Netlify', 'hosting'],
  ['Build a website', 'with a dark blue theme', 'visual-style'],
  ['Build a website', 'in shades of green', 'visual-style'],
  ['Build a website', 'on GitHub Pages', 'hosting'],
  ['Build a website', 'using SvelteKit', 'framework'],
  ['Build a website', 'deployed to my own Ubuntu box', 'hosting'],
  ['Build a website', 'using Vue 3', 'framework'],
  ['Build a website', 'with react and tailwind', 'framework'],
  ['Build an API', 'in Go', 'language'],
  ['Build an API', 'secured with JWT', 'auth'],
  ['Build an API', 'backed by MongoDB', 'database'],
  ['Build an API', 'written in Kotlin', 'language'],
  ['Build an API', 'using GraphQL', 'api-style'],
  ['Build an API', 'for 500 requests per second', 'api-load'],
  ['Build an API', 'in go', 'language'],
  ['Build an API', 'using node', 'language'],
  ['Build an API', 'with express', 'framework'],
  ['Build an API', 'for our partners', 'api-clients'],
  ['Build an API', 'no auth needed', 'auth'],
  ['Build an inventory system', 'with barcode scanning', 'inventory-movements'],
  ['Build an inventory system', 'for three warehouses', 'inventory-locations'],
  ['Build an online course platform', 'courses cost $20 each', 'courses-enrolment'],
  ['Build an online shop', 'that takes payment through Stripe', 'payments'],
  ['Build an online shop', 'with guest checkout', 'shop-checkout'],
  ['Build an online shop', 'on PostgreSQL', 'database'],
  ['Build an online shop', 'where people pay with PayPal', 'payments'],
  ['Build an online shop', 'for digital downloads only', 'shop-delivery'],
  ['Build an online shop', 'shipping only within Germany for a flat fee', 'shop-delivery'],
  ['Build an online shop', "where customers don't need an account to buy", 'shop-checkout'],
  ['Deploy the app', 'to Fly', 'hosting'],
  ['Dockerize the app', 'for production', 'containers-purpose'],
  ['Fix the login bug', 'that started yesterday', 'bug-since'],
  ['Fix the login bug', 'in Safari', 'bug-where'],
  ['Fix the login bug', "it broke with Tuesday's deploy", 'bug-since'],
  ['Fix the login bug', 'it should redirect home but shows a 404', 'bug-symptom'],
  ['Fix the login bug', 'it throws "invalid token"', 'bug-evidence'],
  ['Fix the login bug', 'only on prod', 'bug-where'],
  ['Fix the login bug', 'click Sign in twice and the page goes blank', 'bug-steps'],
  ['Improve accessibility', 'to meet WCAG 2.2', 'accessibility-standard'],
  ['Improve security', 'ahead of the audit', 'security-reason'],
  ['Improve security', 'focusing on our npm dependencies', 'security-area'],
  ['Make a bot', 'for Telegram', 'bot-platform'],
  ['Make a bot', 'for our Discord server', 'bot-platform'],
  ['Make a browser extension', 'for Firefox', 'browser-extension-browsers'],
  ['Migrate our app to Vue', 'gradually', 'migration-pace'],
  ['Migrate our database to Postgres', 'with no downtime', 'migration-downtime'],
  ['Migrate our database to Postgres', 'with zero downtime', 'migration-downtime'],
  ['Migrate our database to Postgres', 'we can be offline for an hour', 'migration-downtime'],
  ['Provision our infrastructure', 'on AWS', 'hosting'],
  ['Provision our infrastructure', 'with Pulumi', 'infrastructure-tool'],
  ['Provision our infrastructure', 'in GCP', 'hosting'],
  ['Refactor the billing code', 'without breaking changes', 'refactor-interface'],
  ['Refactor the parser', 'in src/parser/', 'refactor-reach'],
  ['Refactor the parser', 'keeping the API unchanged', 'refactor-interface'],
  ['Set up CI', 'with GitHub Actions', 'ci'],
  ['Set up CI', 'using CircleCI', 'ci'],
  ['Set up CI', 'on GitLab', 'ci'],
  ['Set up a linter', 'using Biome', 'linter'],
  ['Set up monitoring', 'that alerts on Slack', 'monitoring-alerts'],
  ['Set up monitoring', 'paging us when CPU passes 90%', 'monitoring-thresholds'],
  ['Speed up the dashboard', 'from 8s to 1s', 'performance-target'],
  ['Speed up the search', 'to under 200 ms', 'performance-target'],
  ['Speed up the search', 'p95 must be below 300ms', 'performance-target'],
  ['Train a classifier', 'with PyTorch', 'machine-learning-approach'],
  ['Train a classifier', 'on our labelled tickets', 'machine-learning-data'],
  ['Train a classifier', 'optimising for recall', 'machine-learning-metric'],
  ['Train a classifier', 'on the Iris dataset', 'machine-learning-data'],
  ['Upgrade Django', 'to 5.1', 'upgrade-version'],
  ['Write a CLI', 'in Rust', 'language'],
  ['Write a CLI', 'installed through Homebrew', 'cli-install'],
  ['Write a CLI', 'that prints YAML', 'cli-output'],
  ['Write a CLI', 'for Linux', 'operating-system'],
  ['Write a backup script', 'that runs nightly', 'backup-frequency'],
  ['Write a backup script', 'that copies to S3', 'backup-destination'],
  ['Write a backup script', 'in Python', 'language'],
  ['Write a backup script', 'twice a week', 'backup-frequency'],
  ['Write a backup script', 'to my NAS', 'backup-destination'],
  ['Write a backup script', 'with GPG encryption', 'backup-protection'],
  ['Write a backup script', 'each Sunday at 2am', 'backup-frequency'],
  ['Write a backup script', 'to a USB disk', 'backup-destination'],
  ['Write a backup script', 'for /var/www', 'backup-source'],
  ['Write a backup script', 'retaining the last 7 copies', 'backup-retention'],
  ['Write a library for parsing dates', 'with zero dependencies', 'code-library-dependencies'],
  ['Write a scraper', 'that saves JSON', 'scraper-output'],
  ['Write a scraper', 'for bbc.co.uk', 'scraper-target'],
  ['Write a scraper', 'that collects author names', 'scraper-fields'],
  ['Write a scraper', 'for https://example.com/products', 'scraper-target'],
  ['Write a scraper', 'output to a spreadsheet', 'scraper-output'],
  ['Write a script to delete old files', 'older than 30 days', 'cleanup-age-limit'],
  ['Write a script to delete old files', 'by moving them to the trash', 'cleanup-safety'],
  ['Write a script to delete old files', 'under C:\\Temp', 'cleanup-location'],
  ['Write a script to delete old files', 'in ~/Library/Caches', 'cleanup-location'],
  ['Write a script to delete old files', 'not touched for two weeks', 'cleanup-age-limit'],
  ['Write a script to rename files', 'with a dry run', 'file-renamer-preview'],
  ['Write a script to rename files', 'to YYYY-MM-DD format', 'file-renamer-pattern'],
  ['Write a script to resize images', 'to 800 px wide', 'image-processing-size'],
  ['Write a script to resize images', 'to 1920x1080', 'image-processing-size'],
  ['Write a script to send emails', 'through Gmail', 'email-automation-provider'],
  ['Write a script to send emails', 'to everyone in contacts.csv', 'email-automation-recipients'],
];

const planner = createPlanner();

async function find(topic, taskDescription, facts = []) {
  const { questions } = await planner.plan({ taskDescription, facts, maxQuestions: 20 });
  return questions.find((question) => question.topic!.split(':')[0] === topic);
}

describe.each(PAIRS)('%s [%s]', (task, statement, topic) => {
  test('is asked bare, and not once the task or the repository says', async () => {
    const question = await find(topic, task);
    expect(question).toBeDefined();
    expect(await find(topic, `${task}, ${statement}`)).toBeUndefined();
    const evidence = isStackTopic(topic) ? 'package.json' : '.askfirst/decisions.yaml';
    expect(
      await find(topic, task, [{ topic: question!.topic, value: statement, evidence }]),
    ).toBeUndefined();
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
