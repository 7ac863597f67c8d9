import type { Subject } from '../../subject';

export default {
  name: 'website',
  role: 'platform',
  raisedBy: 'website, web site, site, webpage, web page, homepage, home page',
  implies: ['web-framework', 'hosting'],
  decisions: [
    {
      topic: 'website-purpose',
      text: 'What should a visitor mainly be able to do on the site?',
      options: [
        'Read about a business',
        'Buy products',
        'Make a booking',
        'Read a blog',
        'See a portfolio',
      ],
      why: 'The main action decides the pages and whether it needs a server.',
      category: 'scope',
      settledBy: `site that, site to, site where, site for, website that, website to,
        website where, website for, page that, page to, page for, website which, website with`,
    },
    {
      topic: 'website-pages',
      text: 'Which pages does the site need?',
      options: ['Home', 'About', 'Services', 'Contact', 'FAQ'],
      multiple: true,
      why: 'The pages set the navigation and the content to prepare.',
      category: 'scope',
      settledBy: 'single page, one page, number page, about page, contact page',
    },
    {
      topic: 'visual-style',
      text: 'What colour scheme and style should the pages have?',
      options: [
        'Light and minimal',
        'Dark background',
        'Bold and colourful',
        'Match an existing brand',
      ],
      recommended: 'Light and minimal',
      why: 'The look runs through every page, so it is cheapest to settle first.',
      settledBy: 'colour, color, theme, minimal*, brand*, figma, mockup, background, style',
    },
    {
      topic: 'website-editing',
      text: 'Who will update the content once the site is live?',
      options: ['A developer, in the code', 'Staff, in an admin editor', 'It will rarely change'],
      why: 'Editing without code needs a content management system.',
      category: 'architecture',
      settledBy: 'cms, wordpress, markdown, static, admin',
    },
  ],
} satisfies Subject;
