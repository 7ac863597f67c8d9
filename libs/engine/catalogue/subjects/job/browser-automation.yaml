raisedBy: fill* form, fill* out, form fill*, autofill, browser automation, automat* login, web
  automation, rpa, auto click*, autoclick*, gui automation, automat* form, keyboard and mouse, fill*
  in form, form submission
implies: [script]
decisions:
  - topic: browser-automation-steps
    text: Which steps do you do by hand today, and in which site or application?
    options: []
    why: The script will repeat exactly those.
    category: scope
  - topic: browser-automation-data
    text: Where do the values to enter come from?
    options: [A spreadsheet or CSV file, A database, They are always the same]
    why: Each value must be matched to a field.
    category: scope
    settledBy: csv, spreadsheet, excel, database
  - topic: browser-automation-login
    text: Does it have to sign in?
    options: [No, With a password, With two-factor codes or a CAPTCHA]
    why: Those checks need a person, or an official API.
    settledBy: login, log in, captcha
  - topic: browser-automation-frequency
    text: How often should it run?
    options: [On demand, Daily, Weekly]
    recommended: On demand
    why: Unattended runs break quietly when a page changes.
    category: deployment
    settledByValue: [schedule]
  - topic: browser-automation-review
    text: Should a person check before anything is submitted?
    options:
      - Yes, pause for confirmation
      - No, submit automatically
    recommended: Yes, pause for confirmation
    why: A submitted form is hard to take back.
    settledBy: confirm*, review
