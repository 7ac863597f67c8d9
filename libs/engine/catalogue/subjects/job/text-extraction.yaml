raisedBy: extract* email, extract* text, extract* information, extract* data, data extraction, pars*
  text, find and replace, search and replace, text processing, pars* json, pars* xml, pars* data,
  extract* specific, extract* all, extract* link, extract* url, extract* phone
hintedBy: text file, pars* a, extract*, pars*
implies: [script]
decisions:
  - topic: text-extraction-target
    text: Which information or pattern should it pick out?
    options: []
    why: An example or two settles the edge cases.
    category: scope
    settledBy: email address, phone number, url, emails
  - topic: text-extraction-source
    text: What format is the input in?
    options: [Plain text, HTML or XML, JSON or CSV, PDF or Word documents]
    why: Structured formats need a real parser.
    category: scope
    settledBy: text file, html, xml, json, csv, pdf
  - topic: text-extraction-output
    text: What should be done with the matches?
    options:
      - Print them
      - Save them to a CSV or JSON file
      - Store them in a database
      - Replace them in place
    why: Replacing in place needs a backup.
    settledBy: replac*, print*, save*
  - topic: text-extraction-volume
    text: How much input is there?
    options: [One small file, A folder of files, Several GB]
    why: Large input has to be streamed.
    category: architecture
    settledBy: folder, directory, gb, a text file
    settledByValue: [size]
