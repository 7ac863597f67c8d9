raisedBy: renam* file, renam* photo, renam* image, bulk renam*, batch renam*, file renam*, renam*
  all, renam* multiple, renam* a batch, renam* my
when: file, photo, image, pdf, folder, directory, document, video
implies: [script]
decisions:
  - topic: file-renamer-pattern
    text: What naming pattern should the new names follow?
    options: [A sequence number, The date, A prefix or suffix, Find and replace]
    why: One example of before and after settles it.
    settledBy: by date, prefix, suffix, sequential*, lowercase, exif, date taken, yyyy, snake case,
      kebab case, uppercase, numbered
  - topic: file-renamer-selection
    text: Which files should be renamed?
    options: [All in one folder, Subfolders too, Only certain file types or extensions]
    why: Too wide a match renames the wrong files.
    category: scope
    settledBy: recursive*, subfolder, jpg, pdf, png
  - topic: file-renamer-clashes
    text: What if two files would get the same name?
    options: [Add a number, Skip the second, Stop with an error]
    recommended: Add a number
    why: Without a rule one would overwrite the other.
    settledBy: collision, conflict
  - topic: file-renamer-preview
    text: Should it show the changes before making them?
    options:
      - Yes, preview and keep an undo log
      - No, rename straight away
    recommended: Yes, preview and keep an undo log
    why: Bulk renames are hard to reverse.
    settledBy: dry run, preview, undo
