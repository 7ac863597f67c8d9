import type { Subject } from '../../subject';

export default {
  name: 'scraper',
  role: 'job',
  raisedBy: `scrap*, crawl*, spider, extract data from website, extract data from a website,
    web data, harvest data`,
  unless: 'scrapbook',
  decisions: [
    {
      topic: 'scraper-target',
      text: 'Which websites or pages should it scrape?',
      options: [],
      why: 'Each site needs its own selectors, and its terms may forbid scraping.',
      category: 'scope',
      settledBy: 'http, https, www, com, amazon, wikipedia, hacker news, linkedin, ebay, imdb',
    },
    {
      topic: 'scraper-fields',
      text: 'Which data should be extracted from each page?',
      options: ['Text and titles', 'Prices', 'Links', 'Images', 'Tables'],
      multiple: true,
      why: 'The fields decide which pages must be opened.',
      category: 'scope',
      settledBy: 'price, title, headline, email address, image',
    },
    {
      topic: 'scraper-output',
      text: 'In which format should the results be saved?',
      options: ['CSV', 'JSON', 'Excel', 'A database'],
      recommended: 'CSV',
      why: 'It should suit whatever reads the data next.',
      settledBy: 'csv, json, excel, database, sqlite, spreadsheet',
    },
    {
      topic: 'scraper-frequency',
      text: 'How often should it run?',
      options: ['Once', 'Hourly', 'Daily', 'Weekly'],
      why: 'Repeated runs need scheduling and de-duplication.',
      category: 'deployment',
      settledBy: 'once, daily, hourly, weekly, nightly, every',
    },
    {
      topic: 'scraper-access',
      text: 'Do the pages need a login or JavaScript to show their content?',
      options: ['No, plain public pages', 'They load with JavaScript', 'They need a login'],
      why: 'Either one calls for a real browser.',
      category: 'architecture',
      settledBy: 'login, javascript, static, playwright, selenium, puppeteer',
    },
  ],
} satisfies Subject;
