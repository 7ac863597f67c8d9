raisedBy: download*, downloader
unless: downloads folder, download button
implies: [script]
decisions:
  - topic: downloader-source
    text: Where should it download from?
    options:
      - A list of URLs
      - Links found on a web page
      - A video or music site
      - An FTP or cloud server
    why: Each source needs different access, and its terms apply.
    category: scope
    settledBy: url, youtube, ftp, s3, http, https
    settledByValue: [address]
  - topic: downloader-selection
    text: Which file types or items should it fetch?
    options: [Everything, Only certain file types, Only what is new]
    why: A filter saves time and space.
    category: scope
    settledBy: pdf, image, video, mp3
    unless: new
  - topic: downloader-destination
    text: Where should the files be saved, and how named?
    options:
      - One folder, with their original names
      - Subfolders by date or source
    recommended: One folder, with their original names
    why: Names may collide.
    settledBy: folder, directory
  - topic: downloader-failures
    text: What should happen when a download fails partway?
    options: [Resume or retry, Skip it and report it]
    recommended: Resume or retry
    why: Half a file looks like a whole one.
    settledBy: retry, resum*
  - topic: downloader-frequency
    text: How often should it run?
    options: [On demand, Daily, Weekly]
    recommended: On demand
    why: Repeated runs must skip what they already have.
    category: deployment
    settledBy: once
    settledByValue: [schedule]
