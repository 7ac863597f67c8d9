// Model-labelled tasks, as developers give them to coding agents.
import { createPlanner } from '.';

const PRECISE = [
  'Fix the off-by-one in pagination in src/list.ts: page 2 repeats the last item of page 1',
  'Fix the crash in parseDate when the input is an empty string; it should return null',
  "TypeError: Cannot read properties of undefined (reading 'map') in UserList.tsx when the API returns no users. Fix it",
  "The logout button in Header.vue doesn't clear the session cookie. It should.",
  "Fix KeyError: 'email' in app/signup.py line 42",
  'calculateTotal() ignores the discount when quantity is 1, fix that',
  'GET /api/orders/:id returns 500 for an unknown id; make it return 404',
  'Fix the failing test test_parse_empty_header in tests/test_http.py',
  'The date on the invoice page shows as 03/04 instead of 04/03 for UK users, fix it',
  'Clicking Save twice on the profile form creates two records. Disable the button while the request is in flight',
  'Fix the race in worker/queue.go where Close() can run before the last job is acked',
  'Fix the broken link to the contributing guide in README.md',
  'Fix the SQL injection in search_users in db/users.py by using a parameterised query',
  'npm run build fails with "Cannot find module \'./config\'" since config.js was renamed to settings.js. Update the import',
  "Rename the `orders` table's `qty` column to `quantity`",
  'Rename the UserMgr class to UserService everywhere',
  'Move formatCurrency from utils.ts to money.ts and update the imports',
  'Extract the retry loop in client.py into a helper called with_retries',
  'Add a --dry-run flag to scripts/cleanup.sh that prints the files without deleting them',
  'Add a --json flag to the status command',
  'Add an optional phone_number field to the User model, max 20 characters, nullable',
  'Add a createdAt timestamp to the response of POST /comments',
  'Add an index on orders.customer_id',
  'Add a /healthz endpoint that returns 200 and {"ok": true}',
  'Add node_modules and .env to .gitignore',
  'Bump axios from 1.6.0 to 1.7.4',
  'Upgrade pytest to 8.2 in requirements-dev.txt',
  'Update the Node version in the Dockerfile from 18 to 20',
  'Pin eslint to 8.57.0',
  'Write a function slugify(title: string): string that lower-cases, replaces runs of non-alphanumerics with one hyphen and trims hyphens',
  'Implement def median(values: list[float]) -> float in stats.py; raise ValueError on an empty list',
  'Write a function chunk(array, size) that splits an array into arrays of at most size items',
  'Remove the unused legacyAuth middleware from server.js',
  'Delete the console.log calls in src/checkout/',
  'Change the default page size from 20 to 50',
  'Set the session timeout to 30 minutes',
  'Make the email check in validateUser case-insensitive',
  'Add unit tests for parseDuration in time.ts covering "1h30m", "45s" and the empty string',
  'In checkout/cart.rb, total is computed before tax is applied. Apply tax first',
  'The dropdown in Navbar closes when you click inside it. It should only close on an outside click',
  'Replace moment with date-fns in src/utils/dates.ts',
  'Use Promise.all in loadDashboard instead of awaiting each request in turn',
  'Return 400 when the limit query param is negative',
  'Add a retry with 3 attempts to fetchPrices',
  'Sort the users table by last name by default',
  'Change the primary button colour to #0055ff',
  'Add rate limiting to POST /login: 5 attempts per minute per IP',
  'Convert UserCard from a class component to a function component',
  'Make `port` optional in the Config type, defaulting to 8080',
  'Log the request id in errorHandler',
  'Hide the delete button for non-admin users on the project settings page',
  'Add a timeout parameter to HttpClient.get',
  'Update React to 18.3.1',
  'Update the copyright year in the footer to 2026',
  'CI fails with "ModuleNotFoundError: No module named \'yaml\'". Add pyyaml to requirements.txt',
  'Increase the upload limit to 25 MB',
  'Swap the order of the first and last name inputs on the signup form',
  'Add docstrings to the public functions in geometry.py',
];

const VAGUE = [
  'Fix the login bug',
  'The app crashes sometimes',
  'Something is wrong with checkout.ts',
  'Fix the bug in utils.py',
  'Search is broken, can you take a look?',
  'Clean up api.ts',
  'Refactor the UserService class',
  'Make getOrders faster',
  'Improve error handling in server.js',
  'Add tests',
  'Add caching to the API',
  'Add notifications',
  'Update our dependencies',
  'Add authentication to app.py',
  'Make the dashboard look better',
  'Write a function to process the data',
  'Build a "Tinder for dogs" app',
  'Add an admin panel like the one in old_admin',
  "We need some kind of reporting for the sales team. They keep asking for numbers and I don't really know what they want, but it should look professional and be easy to use. Maybe charts or something, and perhaps they could get it by email too. We have quite a lot of data by now, so it would be nice if it was not too slow. See what you can do.",
  'Optimize the queries in models.py',
  'Change the wording on the pricing page',
  'Add GPU affinity to `Scheduler.run`',
];

const planner = createPlanner();
const plan = (taskDescription) => planner.plan({ taskDescription });

// In doubt the planner asks, so it need not recognise them all. The manual quotes this count.
test('most precise tasks are ready, with no question', async () => {
  const ready = (await Promise.all(PRECISE.map(plan))).filter((one) => one.ready);
  expect(PRECISE).toHaveLength(58);
  expect(ready.length).toBeGreaterThanOrEqual(44);
  expect(ready.flatMap(({ questions }) => questions)).toEqual([]);
});

test.each(VAGUE)('is not ready: %s', async (task) => {
  const { ready, questions } = await plan(task);
  expect(ready).toBe(false);
  expect(questions.length).toBeGreaterThan(1);
});
