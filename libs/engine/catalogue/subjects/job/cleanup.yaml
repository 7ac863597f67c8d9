raisedBy: clean up old, cleanup script, clean up script, delete old, remove old, deletes old,
  removes old, purge*, prune, free up, disk cleanup, temporary file, temp file, old file, old log,
  unused file, clean up file, cleans up, delete file, clean up disk, junk file, delet* file, clean
  up my download, clean up temp*, clean up log, delete all, remove all, clear cache, clean cache,
  clear the cache, clean* up old, clean* up the temp*, clean* up all, clean* up my
unless: duplicate, data set, dataset, ts, tsx, jsx, py
implies: [script]
decisions:
  - topic: cleanup-criteria
    text: Which files or records may be deleted?
    options:
      - Those older than a set age
      - Those of certain types
      - Those above a set size
      - Temporary and cache files
    why: Anything that the rule matches by mistake is gone.
    category: scope
    settledBy: older than, larger than, tmp, number day, ending in, temporary, temp, cache, mp3
    unless: old
  - topic: cleanup-age-limit
    text: How old must something be before it may be deleted?
    options: [7 days, 30 days, 90 days, A year]
    recommended: 30 days
    why: Too short a time removes things that are still in use.
    category: scope
    settledBy: older than, number day
    settledByValue: [duration]
    when: old
  - topic: cleanup-location
    text: Which folders should it clean, and which must it never touch?
    options: []
    why: A boundary keeps a wrong rule from doing wide damage.
    category: scope
    settledBy: var, tmp, downloads, desktop, bucket
    settledByValue: [path]
  - topic: cleanup-safety
    text: Should deleted things be recoverable?
    options:
      - Move to the trash or an archive
      - Delete permanently after confirmation
      - Delete permanently without asking
    recommended: Move to the trash or an archive
    why: Deleting is the one step that cannot be undone.
    settledBy:
      trash, archiv*, permanent*, dry run, recycle bin, confirm*, ask before, asks before, hard
      delete, for good
  - topic: cleanup-frequency
    text: How often should the clean-up run?
    options: [On demand, Daily, Weekly, When disk space is low]
    recommended: On demand
    why: Unattended runs need stricter rules and a log.
    category: deployment
    settledBy: cron, once
    settledByValue: [schedule]
  - topic: cleanup-age
    text: How old must something be before it is deleted?
    options: [7 days, 30 days, 90 days]
    recommended: 30 days
    why: Too short a time removes things that are still in use.
    settledByValue: [duration]
    after: cleanup-criteria
    when: older
