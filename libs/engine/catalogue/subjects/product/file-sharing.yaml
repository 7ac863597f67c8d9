raisedBy: file sharing, file storage, cloud storage, document management, file manager, file
  management, dropbox clone, cloud drive, file hosting, digital asset, document sharing, file
  transfer
hintedBy: document, download
implies: [web-app, database]
decisions:
  - topic: file-sharing-limits
    text: Which file types and sizes must it accept?
    options:
      - Documents up to about 25 MB
      - Images and video too
      - Any file, of several GB
    why: Large files need resumable uploads.
    settledBy: mb, gb
    settledByValue: [size]
  - topic: file-sharing-organisation
    text: How are files organised and found?
    options: [Folders, Tags, Search by name, Search inside documents]
    multiple: true
    why: Searching contents needs text extraction.
    settledBy: search* by
    about: folder, tag, search*
  - topic: file-sharing-sharing
    text: How are files shared?
    options:
      - A public link
      - A link with a password or expiry
      - With chosen users, to view or edit
    multiple: true
    why: Sharing rules are the main security risk.
    settledBy: link
    about: permission
  - topic: file-sharing-preview
    text: Should files be previewed in the browser?
    options:
      - Images and PDFs
      - Office documents too
      - No, download only
    recommended: Images and PDFs
    why: Office previews need a converter.
    settledBy: preview*
  - topic: file-sharing-versions
    text: What happens when a file is replaced or deleted?
    options: [Earlier versions can be restored, It is gone for good]
    recommended: Earlier versions can be restored
    why: Versions multiply storage.
    settledBy: version*
