raisedBy: resume, cv, cover letter, curriculum vitae
unless: upload*, download*
implies: [web-app, database]
decisions:
  - topic: resume-builder-sections
    text: Which sections should a resume have?
    options: [Work experience, Education, Skills, Projects, Photo]
    multiple: true
    why: They set the form and the layout.
  - topic: resume-builder-templates
    text: How much can the design be changed?
    options:
      - A choice of templates
      - Templates with custom colours and fonts
      - One fixed layout
    recommended: A choice of templates
    why: Every template must cope with long and short content.
    settledBy: template
  - topic: resume-builder-export
    text: How is the finished resume delivered?
    options: [PDF download, Word document, A shareable link]
    multiple: true
    recommended: PDF download
    why: Each format is laid out separately.
    settledBy: pdf, docx
  - topic: resume-builder-saving
    text: Can people save and edit several versions?
    options:
      - Yes, in an account
      - Only in their own browser
    why: Stored resumes are personal data.
    settledBy: account
