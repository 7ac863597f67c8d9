raisedBy: find file, find all file, search file, search for file, list file, list all file, file
  search, count file, file size, size of a file, size of each file, file type, files in a directory,
  files in a folder, list* all the file, list* all the director*, list* director*, list* folder
hintedBy: directory, folder, filesystem, file system
implies: [script]
decisions:
  - topic: file-search-location
    text: Which directory or path should it work on?
    options: [The current directory, A path given on each run, The whole file system]
    why: System folders are slow and need extra rights.
    category: scope
    settledBy: current directory, home, root
    settledByValue: [path]
  - topic: file-search-depth
    text: Should it include subdirectories and hidden files?
    options: [Subdirectories, Hidden files, Neither]
    multiple: true
    recommended: Subdirectories
    why: Going deeper can multiply the results.
    settledBy: recursive*, subdirector*, subfolder
  - topic: file-search-criteria
    text: Which files should it include?
    options:
      - All files
      - Certain file types or extensions
      - Those above a size
      - Those changed since a date
    why: A filter keeps the output readable.
    category: scope
    settledBy: larger than, older than, containing, extension
    unless: all, each, a file
  - topic: file-search-output
    text: How should the results be given?
    options: [A list in the terminal, Saved to a text or CSV file, With size and date details]
    recommended: A list in the terminal
    why: It should suit whatever reads them next.
    settledBy: print*, csv, report
