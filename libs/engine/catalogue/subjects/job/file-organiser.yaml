raisedBy: organi* file, organi* my file, sort file, sorts file, sort my file, file organi*, organi*
  photo, organi* my photo, downloads folder, move file, moves file, file sort*, categori* file,
  organi* document, file management, organi* a directory, organi* a folder, organi* my folder, sort*
  all the file, sort* the file, sort* image, sort* photo, organi* the file
hintedBy: organi*
implies: [script]
decisions:
  - topic: file-organiser-rule
    text: How should the files be sorted?
    options: [By file type, By date, By name or keyword, By size]
    why: The rule sets the folder structure.
    settledBy: by type, by date, by extension, by name, by file type, by year, by month
  - topic: file-organiser-folders
    text: Which folder should it work on, and where should the files go?
    options: []
    why: It must not touch anything outside them.
    category: scope
    settledBy: downloads, desktop
    settledByValue: [path]
  - topic: file-organiser-types
    text: Which file types should it handle?
    options: [All files, Documents, Images, Video and music]
    recommended: All files
    why: Other types are left where they are.
    category: scope
    settledBy: photo, pdf, image, document, mp3, video
  - topic: file-organiser-clashes
    text: What should happen when a file of the same name is already there?
    options:
      - Keep both, adding a number
      - Skip it
      - Overwrite it
    recommended: Keep both, adding a number
    why: Overwriting loses a file for good.
    settledBy: overwrit*, duplicate
  - topic: file-organiser-trigger
    text: When should it run?
    options: [On demand, On a schedule, Whenever a new file appears]
    recommended: On demand
    why: Watching a folder needs a background process.
    category: deployment
    settledBy: watch*, cron
    settledByValue: [schedule]
