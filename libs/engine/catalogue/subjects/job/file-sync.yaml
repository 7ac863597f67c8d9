raisedBy: sync*, mirror*, rsync, file transfer, transfer file, ftp, sftp, upload file to, copy file,
  replicat*
unless: synchronous*
implies: [script]
decisions:
  - topic: file-sync-ends
    text: What are the source and the destination?
    options:
      - Two local folders
      - A computer and a server
      - Cloud storage
      - Two applications or databases
    why: Each end needs its own access.
    category: scope
    settledBy: s3, dropbox, google drive, salesforce, ftp, sftp
  - topic: file-sync-direction
    text: Does it go one way or both ways?
    options: [One-way, Two-way]
    recommended: One-way
    why: Two-way sync has to resolve conflicts.
    category: architecture
    settledBy: one way, two way, bidirectional, mirror*, upload*, copy, transfer
  - topic: file-sync-frequency
    text: How often should it sync?
    options: [In real time, Hourly, Daily, On demand]
    why: Real time needs a watcher or webhooks.
    category: deployment
    settledByValue: [schedule]
  - topic: file-sync-conflicts
    text: What happens when both sides have changed?
    options: [Keep both versions, The newest wins, The source wins]
    recommended: Keep both versions
    why: A wrong rule silently loses edits.
    settledBy: conflict*
  - topic: file-sync-deletions
    text: Should a deletion on one side be repeated on the other?
    options: [No, Yes]
    recommended: No
    why: A mistaken deletion would spread.
    settledBy: delet*
