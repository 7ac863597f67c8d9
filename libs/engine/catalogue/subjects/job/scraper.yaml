raisedBy: scrap*, crawl*, spider, extract data from website, extract data from a website, web data,
  harvest data
unless: scrapbook
implies: [script]
decisions:
  - topic: scraper-target
    text: Which websites or pages should it scrape?
    options: []
    why: Each site needs its own selectors, and its terms may forbid scraping.
    category: scope
    settledBy: http, https, www, com, amazon, wikipedia, hacker news, linkedin, ebay, imdb
    settledByValue: [address]
  - topic: scraper-fields
    text: Which data should be extracted from each page?
    options: [Text and titles, Prices, Links, Images, Tables]
    multiple: true
    why: The fields decide which pages must be opened.
    category: scope
    settledBy:
      price, title, headline, email address, image, author, name, rating, review, phone number,
      description
  - topic: scraper-output
    text: In which format should the results be saved?
    options: [CSV, JSON, Excel, A database]
    recommended: CSV
    why: It should suit whatever reads the data next.
    settledBy:
      csv, json, excel, database, sqlite, spreadsheet, xlsx, google sheet, postgres*, parquet,
      jsonl, text file
  - topic: scraper-depth
    text: How many pages should it cover?
    options:
      - A single page
      - Every page of a listing
      - The whole site, following links
    why: More pages need pauses between requests.
    category: scope
    settledBy: single page, all pages, pagination
    settledByValue: [count]
  - topic: scraper-frequency
    text: How often should it run?
    options: [Once, Hourly, Daily, Weekly]
    why: Repeated runs need scheduling and de-duplication.
    category: deployment
    settledBy: once
    settledByValue: [schedule]
  - topic: scraper-library
    text: Is there a scraping library that you prefer?
    options: [Beautiful Soup, Scrapy, Selenium or Playwright]
    recommended: Beautiful Soup
    why: Pages that need JavaScript call for a real browser.
    category: tech_stack
    settledBy: beautifulsoup, bs4, selenium, playwright
    when: python
  - topic: scraper-access
    text: Do the pages need a login or JavaScript to show their content?
    options:
      - No, plain public pages
      - They load with JavaScript
      - They need a login
    why: Either one calls for a real browser.
    category: architecture
    settledBy: login, javascript, static, playwright, selenium, puppeteer
