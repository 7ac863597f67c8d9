// All tasks here are model-labelled.
import { createPlanner } from '.';

const planner = createPlanner();
const topicOf = async (taskDescription) =>
  (await planner.plan({ taskDescription })).questions[0].topic!;
const isTakenAsFault = async (task) => /^(bug|performance)-/.test(await topicOf(task));

test.each([
  'users get logged out randomly',
  'the checkout button does nothing on Safari',
  'emails are going to spam',
  'the total on the invoice is off by a cent',
  "images don't show up in production",
  'login redirects in a loop',
  'we keep getting duplicate orders',
  "the cron job didn't run last night",
  'search returns nothing when the query has an apostrophe',
  'the page goes blank after I click save',
  'notifications arrive twice',
  "the modal won't close on mobile",
  'the dropdown is hidden behind the header',
  'sometimes the cart is empty after signing in',
  'API returns 502 under load',
  'The password reset email never arrives',
  'My React app shows a white screen after deploy',
  'Export to CSV produces an empty file',
  'I get a 403 when I try to upload a file',
  'Why does the dashboard show zero sales?',
  "the map doesn't load. Can you take a look?",
  'Sync is stuck at 99%',
  'after the last release nobody can sign up',
])('a symptom alone reports a bug: %s', async (task) => {
  expect(await topicOf(task)).toMatch(/^bug-/);
});

test.each([
  ['tests pass locally but not in CI', 'flaky-tests'],
  ['memory keeps growing until the pod is killed', 'memory-leak'],
  ['our docker image is too big', 'build-size'],
  ['the build takes 20 minutes', 'performance'],
  ['our AWS bill doubled last month', 'running-cost'],
])('%s is a matter of %s', async (task, subject) => {
  expect(await topicOf(task)).toMatch(new RegExp(`^${subject}-`));
});

test.each([
  "A todo app that doesn't need a login",
  'Recipe site, ads are not needed',
  "My photos are a mess and I can't find anything. Sort them by date.",
  "Our customers can't book online. We need online booking.",

  'Delete folders that are empty',
  'Pick a name randomly from a list',
  'Send a reminder twice a day',
  'Email me when the server is down',
  'Use Postgres instead of MySQL',
  "Users should not be able to see other people's orders",
  'not-for-profit donation site',
  'Remind me when my plants are too dry',
  'Take 10 screenshots of a page',
  'my wedding photos gallery',
  "Our company's careers page",
  'Email the sales figures every Monday',
  'The app lets people rent bikes by the hour',
  'Each student has a profile with grades',
  'Admins get a weekly summary by email',
  'Our team uses Slack. Post the build status there',
])('a wish is no fault: %s', async (task) => {
  expect(await isTakenAsFault(task)).toBe(false);
});

// The rules were not fitted to these. Keep it so, since the docs quote the counts.
describe('on new wording', () => {
  const countFaults = async (tasks) =>
    (await Promise.all(tasks.map(isTakenAsFault))).filter(Boolean).length;

  test('most reports are recognised', async () => {
    const reports = [
      'The signup form accepts empty passwords',
      'Refund emails are sent to the wrong person',
      "my blog images aren't loading",
      'The todo list loses its order after a refresh',
      "Customers can't remove items from the cart",
      'Translations are missing on the settings page',
      'The chart flickers when I hover over it',
      'Login takes 10 seconds',
      'The CLI prints a stack trace on Ctrl-C',
      'Uploaded files have the wrong extension',
      'Tooltips render behind the modal',
      "The survey doesn't save partial answers",
      'I get a permission error on the reports page',
      'The quiz marks correct answers as failed',
      'Search ignores accents',
      'Our emails have broken links',
      'Two people booked the same slot yesterday',
      'The websocket disconnects every few minutes',
      'Discounts are applied after tax',
      'The export button is greyed out for admins',
      'Calendar invites show up in UTC',
      'Why are my builds not cached?',
      'Avatars disappear after a day',
      'The timer keeps running after I press stop',
      'Order numbers skip from 1041 to 1050',
    ];
    expect(await countFaults(reports)).toBeGreaterThanOrEqual(18);
  });

  test('few requests are taken for one', async () => {
    const requests = [
      'expense tracker for couples',
      "Our school's alumni directory",
      "my running club's results page",
      'the classic snake game',
      'Remind the team about timesheets on Fridays',
      'Customers get a receipt by email',
      'The website lists local farmers markets',
      'We have a Postgres database. Expose it through GraphQL',
      'Lunch ordering for our office',
      'Automated backups of my laptop',
      'Visitors leave a message and we reply by email',
      'Flag the invoices that are overdue',
      'Kids chores chart with rewards',
      'Resize all images in a folder',
      'Each order has a tracking number',
      'This is a prototype for a dating app',
      'Anonymous feedback box',
      'I teach piano and take bookings by phone',
      'Sports scores ticker with live updates',
      'Ping me if a price drops',
      'Comments with threaded replies',
      'Let guests check out without an account',
      'My team is remote. Something for daily standups',
      'Used cars listings with filters',
      'Notes are stored as Markdown and synced with git',
    ];
    expect(await countFaults(requests)).toBeLessThanOrEqual(3);
  });
});
