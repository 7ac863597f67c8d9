import { createPlanner } from '.';

const planner = createPlanner();
const plan = (taskDescription) => planner.plan({ taskDescription });

test.each([
  [
    'Create a neighborhood comparison website',
    'On which points should the neighborhoods be compared?',
  ],
  [
    'a site where people can compare car insurance quotes',
    'On which points should the car insurance quotes be compared?',
  ],
  ['Build a site to compare universities', 'On which points should the universities be compared?'],
  ['a web page for a funeral home with obituaries', 'Who writes and publishes an obituary?'],
  ['Create a website for a game studio', 'Which pages should introduce the game studio?'],
  ['A site for a local music school', 'Which pages should introduce the music school?'],
  ['Build a website for a retirement home', 'Which pages should introduce the retirement home?'],
  ['Create a website for a chess club', 'How does someone become a member?'],
  ['A page that shows the tide times for surfers', 'How should the tide times be shown?'],
  ['A website where people can search for baby names', 'How do visitors search the baby names?'],
  [
    'A web app to manage conference room keys',
    'Which fields should the conference room keys have?',
  ],
  ['A website for a school to manage its students', 'Which student records does it keep?'],
  ['A website to display weather forecasts', 'How far ahead should the forecast go?'],
  ["Let's go build a CLI for notes", 'Which commands should it have, and what does each do?'],
  ['Let us build a CLI for notes', 'Which commands should it have, and what does each do?'],
  ['A web app for splitting bills with roommates', 'How can a cost be split?'],
  [
    'Make an internal tool for booking meeting rooms',
    'What should happen when two people want the same time slot?',
  ],
  [
    'Build a website where people can swap houseplants',
    'What should a listing say about the houseplants on offer?',
  ],
  [
    'Add webhooks so customers get notified of order changes',
    'Which events should trigger a webhook?',
  ],
  ['Handle Stripe webhooks', 'What if an event arrives twice or out of order?'],
  ['Support multiple tenants', "How should tenants' data be kept apart?"],
  ['Add an A/B test for the pricing page', 'Which variants should be compared?'],
  ['Add login with password reset', 'Who can create an account?'],
  ['Add a cookie banner', 'Which cookies and trackers are in use?'],
  ['Publish this package to npm', 'Who may install it?'],
  ['Convert the project to TypeScript', 'How strict should the checker be?'],
  ['Remove the unused code', 'Does anything outside this repository use its code?'],
  ['Add an export and write tests for it', 'Which records should be exported?'],
  ['Let customers download their order as a PDF', 'Which paper size should it fit?'],
  ['A site where neighbours trade books', 'How do people know whom to trust?'],
  ['Add invoices and a calendar', 'What must an invoice show?'],
  ['Add an endpoint for orders', 'Who may call it?'],
  ['Add the search and pagination', 'What should the search look through?'],
  ['Add pagination and the search', 'What should the search look through?'],
  ['Make the comments realtime', 'Which changes should appear without a reload?'],
])('%s is asked in its own sense', async (task, question) => {
  expect((await plan(task)).questions.map(({ text }) => text)).toContain(question);
});

test.each([
  ['Add a PDF download for invoices', 'printing'],
  ['Add a print view for recipes', 'printing'],
  ['Add a CSV export for invoices', 'data-export'],
  ['Add tags to invoices', 'tagging'],
  ['Add a chart to the orders page', 'charts'],
  ['Make the endpoint idempotent', 'idempotency'],
  ['Make the login endpoint idempotent', 'idempotency'],
  ['Make the comments realtime', 'realtime'],
  ['Add a resume builder to the job board', 'resume'],
  ['Rate limit the login endpoint', 'rate-limit'],
  ['Cache the products endpoint', 'cach'],
])('%s is asked about the work, not about what exists', async (task, topicPrefix) => {
  const topics = (await plan(task)).questions.map(({ topic }) => topic);
  expect(topics.length).toBeGreaterThan(0);
  expect(topics.filter((topic) => !topic.startsWith(topicPrefix))).toEqual([]);
});

test.each([
  ['a site where people can compare car insurance quotes', []],
  ['A website for a local animal shelter', []],
  ['A site to sell red wine', []],
  ['A todo app with no login', ['auth: None']],
  ['A shop without search', ['left-out: without search']],
  ['Add pagination with infinite scrolling', ['pagination-style: Infinite scrolling']],
])('only a stated fact is known: %s', async (task, facts) => {
  expect((await plan(task)).known.map(({ topic, value }) => `${topic}: ${value}`)).toEqual(facts);
});
