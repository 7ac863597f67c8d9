raisedBy: job board, job listing, job posting, job search, job portal, job site, job seeker,
  recruit*, hiring, career, applicant, vacanc*, internship, employment, job website, job platform,
  talent
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: job-board-search
    text: How do candidates search for jobs?
    options:
      - By keyword
      - By location or remote
      - By salary range
      - By industry
      - By experience level
    multiple: true
    why: Each filter needs a field on every posting.
    settledBy: filter* by
    about: filter*, search*
  - topic: job-board-posting
    text: What does a job posting include?
    options: [Description and requirements, Salary, Company profile, Application deadline]
    multiple: true
    why: Employers have to fill these in.
  - topic: job-board-applying
    text: How do candidates apply?
    options:
      - Upload a CV or resume on the site
      - Apply with a saved profile
      - Follow a link to the employer
    recommended: Upload a CV or resume on the site
    why: Holding CVs means holding personal data.
    settledBy: resume, cv, external link
  - topic: job-board-tracking
    text: What can employers do with applications?
    options:
      - Shortlist and reject
      - Update the status for the candidate
      - Schedule interviews
      - Message candidates
    multiple: true
    why: This is a second product, for the employers.
    about: interview, shortlist*
  - topic: job-board-publishers
    text: Who can post jobs?
    options:
      - Only our own staff
      - Any employer, after approval
      - Employers who pay
    why: Open posting needs checks against scams.
    category: scope
    settledBy: our company, careers page, employers can
    settledByValue: [audience]
