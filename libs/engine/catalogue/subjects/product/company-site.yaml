raisedBy: company website, company site, business website, corporate, agency, consulting,
  consultancy, law firm, firm, official website, small business, plumber, plumbing, contractor,
  construction company, manufacturer, landscaping, cleaning service, repair shop, brochure site,
  company profile, our factory, product information, manufacturing company
hintedBy: site for our, website for our, site for my, website for my, for my business, for our
  company, for a company, for my company, our company, a company, a business, my business, my
  company, our business, services, studio, a brand, brand
when: website, site, page, homepage, web
implies: [website]
weight: 0.35
nouns: company, firm, agency, business, studio
decisions:
  - topic: company-site-pages
    text: Which pages should introduce the {owner}?
    options: [About us and history, Services or products, Team, Case studies, News]
    multiple: true
    why: The pages set the navigation and the content to write.
  - topic: company-site-services
    text: How should the {owner}'s services or products be presented?
    options:
      - A list by category, with a detail page each
      - One overview page
      - Packages with prices
    recommended: A list by category, with a detail page each
    why: Detail pages need text and images for each.
  - topic: company-site-contact
    text: How should visitors get in touch?
    options:
      - A contact form
      - A quote request
      - Phone, address and map
      - Booking a consultation
    multiple: true
    recommended: A contact form
    why: Inquiries have to reach someone who answers them.
    settledBy: contact form, quote
    about: booking
  - topic: company-site-proof
    text: What should build visitors' trust?
    options: [Customer testimonials, Past projects, Client logos, Certificates and awards]
    multiple: true
    why: You will need to supply these.
    settledBy: testimonial
  - shared: visual-style
