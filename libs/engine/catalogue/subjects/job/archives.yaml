raisedBy: zip, unzip, compress file, compress* folder, file compress*, archiv*, decompress*, tarball
unless: zip code
implies: [script]
decisions:
  - topic: archives-selection
    text: Which files should go in?
    options: [A whole folder, Files above a certain age, Certain file types]
    why: It decides what is left behind.
    category: scope
    settledBy: older than, log
  - topic: archives-format
    text: Which archive format should it use?
    options: [ZIP, tar.gz, 7z]
    recommended: ZIP
    why: Formats trade size against compatibility.
    settledBy: zip, tar, gzip, 7z
  - topic: archives-originals
    text: What happens to the originals afterwards?
    options: [Keep them, Delete them once the archive is verified]
    recommended: Keep them
    why: Deleting cannot be undone.
    settledBy: delet*, keep*
  - topic: archives-password
    text: Should archives be protected with a password?
    options:
      - No
      - Yes, encrypted
    recommended: No
    why: A lost password means lost files.
    settledBy: password, encrypt*
