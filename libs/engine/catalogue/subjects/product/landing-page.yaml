raisedBy: landing page, coming soon, waitlist page, marketing site, marketing page, marketing
  website, product launch, promotional, sales page, splash page, lead generation, page to promote,
  promote our new, promote my, our beta, our waitlist
implies: [website]
anyTheme: true
decisions:
  - topic: landing-page-action
    text: What is the one action that visitors should take?
    options: [Sign up with their email, Buy, Book a demo, Download the app]
    why: The whole page is built around its call to action.
    category: scope
    settledBy: sign up, signup, waitlist, demo, download, collect email, subscribe, newsletter,
      preorder, pre order, book a call
  - topic: landing-page-sections
    text: Which sections should the page have?
    options: [Features and benefits, Pricing, Testimonials, FAQ, Demo video]
    multiple: true
    why: Each needs text and images.
  - topic: landing-page-leads
    text: Where should form submissions go?
    options: [To my email, A mailing list service, A CRM, A spreadsheet]
    why: Leads are lost unless they land where someone looks.
    category: integrations
    settledBy: mailchimp, hubspot, crm, spreadsheet
  - topic: landing-page-copy
    text: Do you have the text, logo and images?
    options:
      - Yes, all of them
      - Some of them
      - No, use placeholders
    why: Missing content is what usually delays a launch.
    category: scope
    settledBy: placeholder, figma
  - shared: visual-style
