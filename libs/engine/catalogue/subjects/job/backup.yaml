raisedBy: backup, back up, backs up, backing up, snapshot, disaster recovery
implies: [script]
decisions:
  - topic: backup-source
    text: Which files, folders or databases should be backed up?
    options: []
    why: Whatever is left out cannot be restored.
    category: scope
    settledBy:
      postgres*, mysql, mongo*, sqlite, home folder, home directory, photo, documents folder,
      database, db, wordpress, repo, repositories, my document, home dir*, all files
    settledByValue: [path]
  - topic: backup-destination
    text: Where should the backups be stored?
    options: [Cloud storage, An external drive, A network server, Another local folder]
    why: A copy on the same disk dies with it.
    category: integrations
    settledBy:
      s3, cloud, drive, nas, dropbox, backblaze, ftp, remote server, usb, external disk, second
      disk, gcs, azure, google cloud, onedrive, offsite, another server
  - topic: backup-frequency
    text: How often should a backup run?
    options: [Hourly, Daily, Weekly, On demand]
    recommended: Daily
    why: The interval is how much work you can lose.
    category: deployment
    settledByValue: [schedule]
  - topic: backup-method
    text: Should each backup be full or incremental?
    options: [Full, Incremental, Differential]
    recommended: Incremental
    why: Incremental copies are smaller but depend on each other.
    category: architecture
    settledBy: full backup, incremental*, differential, rsync, restic, borg
  - topic: backup-retention
    text: How long should old backups be kept?
    options: [7 days, 30 days, A year, Forever]
    recommended: 30 days
    why: Damage that is noticed late needs an older copy.
    settledBy: retention, keep*, rotat*, retain*, last number
    settledByValue: [duration, count]
  - topic: backup-protection
    text: Should backups be encrypted or compressed?
    options: [Encrypted, Compressed, Neither]
    multiple: true
    recommended: Encrypted
    why: An encrypted backup is useless without its key.
    settledBy: encrypt*, compress*, gzip
