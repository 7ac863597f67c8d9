raisedBy: portfolio, personal website, personal site, personal page, personal homepage, showcase my,
  artist website, design studio, personal web page, personal webpage, photography website,
  photography site, wedding photographer, tattoo artist
hintedBy: photographer, illustrator
unless: stock, investment, crypto*, trading, asset
implies: [website]
anyTheme: true
items: projects
decisions:
  - topic: portfolio-work
    text: How should your {items} be presented?
    options:
      - A grid of images, each with a detail page
      - Long case studies
      - A full-screen slideshow
      - A simple list with links
    recommended: A grid of images, each with a detail page
    why: The work is what visitors judge you by.
    settledBy: grid, case stud*, slideshow
  - topic: portfolio-sections
    text: Which sections do you want besides your work?
    options: [About me, Skills and experience, Downloadable CV, Testimonials, Blog]
    multiple: true
    why: Each needs content from you.
  - topic: portfolio-contact
    text: How should visitors contact you?
    options: [A contact form, An email link, Social media links]
    recommended: A contact form
    why: A form needs a service to deliver it.
    settledBy: contact form, email, linkedin, mailto
  - shared: visual-style
  - topic: portfolio-audience
    text: Whom should it impress most?
    options: [Employers, Clients, Galleries or publishers]
    why: It decides what comes first on the page.
    category: scope
    settledBy: recruiter, employer, client
