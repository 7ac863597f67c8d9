// Model-labelled. Neither the catalogue nor the synonyms were fitted to these pairs: keep it so,
// since the manual reports how many of them pass.
import { createPlanner } from '.';

/** The bare task, a fact in words of its own, and the topic that it settles. */
const UNSEEN = [
  ['Fix the checkout bug', 'it only affects iPad users', 'bug-where'],
  ['Migrate to a new framework', 'one route at a time', 'migration-pace'],
  [
    'Migrate to a new framework',
    'we can redeploy the previous version if it fails',
    'migration-rollback',
  ],
  ['Do a security review', 'only the auth code', 'security-area'],
  ['Do a security review', "don't change anything, just list the findings", 'security-action'],
  ['Fix the typo', 'just on the pricing page', 'wording-reach'],
  ['Add dark mode', "the preference is saved to the user's profile", 'dark-mode-memory'],
  ['Add dark mode', 'on all pages', 'dark-mode-reach'],
  ['Add notifications', 'via SMS', 'notifications-channels'],
  ['Add notifications', 'users can mute them', 'notifications-opt-out'],
  ['Add gamification', 'scores stay private', 'rewards-ranking'],
  ['Add two-factor auth', 'using YubiKeys', 'two-factor-method'],
  ['Add two-factor auth', 'support resets it for anyone who is locked out', 'two-factor-recovery'],
  ['Write a script to zip folders', "they don't need a password", 'archives-password'],
  ['Dockerize the app', 'just for running it on our laptops', 'containers-purpose'],
  ['Dockerize the app', 'it will run on ECS Fargate', 'containers-runtime'],
  [
    'Write a script to update database rows',
    'it only has to run one time',
    'database-upkeep-frequency',
  ],
  ['Write an encryption tool', 'for the PDFs in a folder', 'encryption-data'],
  ['Write an encryption tool', 'keys live in Vault', 'encryption-keys'],
  ['Write a git script', 'that tags a version and writes the changelog', 'git-automation-actions'],
  ['Write a git script', 'bail out on merge conflicts', 'git-automation-conflicts'],
  ['Train a machine learning model', "to forecast next month's demand", 'machine-learning-target'],
  ['Train a machine learning model', 'it needs an F1 of 0.9', 'machine-learning-metric'],
  ['Write a script to get news headlines', 'sent to my Telegram', 'news-digest-delivery'],
  ['Write a script to optimise routes', 'minimising fuel spend', 'route-planning-goal'],
  [
    'Write a script to optimise routes',
    'using Mapbox for the driving times',
    'route-planning-distances',
  ],
  ['Write a spreadsheet script', 'the input is a folder of xlsx files', 'spreadsheets-source'],
  ['Write a spreadsheet script', 'results go in a new tab of the workbook', 'spreadsheets-output'],
  ['Write a sentiment script', 'for tweets', 'text-analysis-source'],
  ['Build a browser extension', 'active only on github.com', 'browser-extension-sites'],
  ['Build a browser extension', 'settings are kept in local storage', 'browser-extension-data'],
  ['Build a web app', 'used mainly on smartphones', 'web-app-devices'],
  ['Build a banking site', 'with a repayment estimator', 'banking-calculator'],
  [
    'Build a banking site',
    'customers upload their passport to prove who they are',
    'banking-identity',
  ],
  ['Build a charity site', 'donors set up recurring payments', 'charity-giving'],
  ['Build a charity site', "we don't use volunteers", 'charity-volunteers'],
  ['Build a church site', 'sermons go up as MP3s', 'congregation-media'],
  ['Build a church site', 'no online donations', 'congregation-giving'],
  ['Build an event ticket site', 'people pick a seat and pay', 'events-registration'],
  ['Build an event ticket site', 'events are shown on a calendar', 'events-discovery'],
  ['Build a forum', 'split into boards by topic', 'forum-structure'],
  ['Build a forum', 'the most upvoted replies come first', 'forum-replies'],
  ['Build a hotel site', 'each room has pictures, facilities and a nightly rate', 'hotel-rooms'],
  ['Build a hotel site', "bookings can't be refunded", 'hotel-cancellation'],
  ['Build an IoT app', 'the sensors talk over LoRaWAN', 'iot-protocol'],
  ['Build an IoT app', 'warn me when the temperature goes above 30', 'iot-alerts'],
  ['Build a site to lend things', 'borrowers DM the owner', 'lending-requests'],
  ['Build a site to lend things', 'showing only items within 5 km', 'lending-area'],
  ['Build an interactive map', 'with a pin for each branch', 'map-markers'],
  ['Build an interactive map', 'people type in a postcode to find places', 'map-search'],
  ['Build a calorie app', 'tracking macros only', 'nutrition-nutrients'],
  ['Build a calorie app', "I'm vegan and allergic to nuts", 'nutrition-diets'],
  ['Build a pet adoption site', 'each animal has pictures and its medical history', 'pets-profile'],
  ['Build a pet adoption site', 'filterable by breed', 'pets-search'],
  [
    'Build a government site',
    'it only publishes press releases and bylaws',
    'public-services-content',
  ],
  ['Build a restaurant site', 'each dish lists its price and allergens', 'restaurant-menu'],
  ['Build a restaurant site', 'we are walk-in only', 'restaurant-tables'],
  ['Build a laundry site', 'we charge per kilo', 'service-orders-price'],
  ['Build a laundry site', 'the dispatcher hands out the jobs', 'service-orders-staff'],
  ['Build a tender site', 'each notice has a scope, a value and a closing date', 'tenders-notice'],
  ['Build a tender site', 'bids are sent in by post', 'tenders-bids'],
  ['Build a video streaming site', 'with captions and a speed control', 'video-player'],
  ['Build a video streaming site', "viewers can't comment or like", 'video-viewers'],
];

const planner = createPlanner();
const topicsOf = async (taskDescription) =>
  (await planner.plan({ taskDescription, maxQuestions: 20 })).questions.map(
    ({ topic }) => topic!.split(':')[0],
  );

test('facts in unseen wording remove as many questions as the manual says', async () => {
  let removed = 0;
  for (const [task, fact, topic] of UNSEEN) {
    expect(await topicsOf(task)).toContain(topic);
    if (!(await topicsOf(`${task}, ${fact}`)).includes(topic)) removed++;
  }
  expect(UNSEEN).toHaveLength(63);
  expect(removed).toBeGreaterThanOrEqual(44);
});

test.each([
  ['a synonym', 'Write a program to sort a list, largest first', 'sorting-order'],
  ['a number', 'Add real-time updates, for about 200 concurrent users', 'realtime-audience'],
  ['a denial', "A food delivery app, dishes can't be customised", 'food-delivery-menu'],
  ['"only"', 'A helpdesk, tickets come in via email only', 'helpdesk-intake'],
  ['a name', 'Build a weather app, using the Met Office', 'weather-provider'],
])('%s answers a question', async (_, task, topic) => {
  expect(await topicsOf(task.split(',')[0])).toContain(topic);
  expect(await topicsOf(task)).not.toContain(topic);
});

test.each([
  ['Build a booking site', 'where customers can book appointments'],
  ['Build a shop', 'so that people can buy my paintings'],
  ['Build a helpdesk', 'we get a lot of complaints from customers'],
  ['Add an export', 'the finance team needs it'],
  ['Build a quiz app', 'my students find revision boring'],
  ['Build a job board', 'apply navy as the background'],
])('a wish, a motive or a colour answers nothing else: %s, %s', async (task, remark) => {
  const own = (await topicsOf(task)).filter((topic) => topic !== 'visual-style');
  expect(await topicsOf(`${task}, ${remark}`)).toEqual(expect.arrayContaining(own));
});
