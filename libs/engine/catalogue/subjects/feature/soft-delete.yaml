raisedBy: soft delet*, trash bin, recycle bin, restore deleted, undelete
decisions:
  - topic: soft-delete-restore
    text: Who can restore something that was deleted?
    options:
      - Whoever deleted it
      - Administrators only
      - Developers, in the database
    why: Restoring needs a screen of its own.
    settledBy: admin*
  - topic: soft-delete-related
    text: What happens to the records that belong to it?
    options: [They are hidden and restored with it, They stay visible]
    recommended: They are hidden and restored with it
    why: Otherwise they point at something that nobody can see.
    settledBy: cascad*
    category: architecture
  - topic: soft-delete-purge
    text: When is it removed for good?
    options: [After 30 days, Only on request, Never]
    recommended: After 30 days
    why: Privacy law may require real erasure.
    settledBy: forever
    settledByValue: [duration]
  - topic: soft-delete-unique
    text: May its name or email address be used again meanwhile?
    options:
      - Yes
      - No, it stays reserved
    why: Unique indexes must change, and a restore can then clash.
    settledBy: reus*
    category: architecture
