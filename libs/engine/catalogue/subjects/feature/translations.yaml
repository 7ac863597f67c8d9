raisedBy: i18n, internationali*, locali*, multilingual, multi language, multiple language,
  bilingual, translat*, translate the app
decisions:
  - topic: translations-languages
    text: Which languages must be supported?
    options: []
    why: Right-to-left languages also change the layout.
    settledBy: spanish, french, german, chinese, japanese, arabic, portuguese
    lasting: true
  - topic: translations-reach
    text: What has to be translated?
    options:
      - The interface
      - Content in the database
      - Emails
      - Dates, numbers and currencies
    multiple: true
    recommended: The interface
    why: Translated content changes the schema.
    category: scope
  - topic: translations-source
    text: Who provides the translations?
    options:
      - Our own translators
      - Machine translation, then reviewed
      - Placeholders for now
    why: It decides the file format and workflow.
    settledBy: deepl, crowdin
    lasting: true
  - topic: translations-choice
    text: How is someone's language chosen?
    options:
      - From the browser, with a switcher
      - From the address, such as /fr
      - From their profile
    recommended: From the browser, with a switcher
    why: Search engines need a separate address for each language.
    settledBy: switcher, url
    lasting: true
