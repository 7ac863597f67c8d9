raisedBy: user profile, profile page, personal profile, account settings, account page, personal
  center, personal information, manage their profile, my account
decisions:
  - topic: user-profiles-fields
    text: What does a profile hold?
    options: [Name and photo, Contact details, Bio, Activity history]
    multiple: true
    why: Collect only what will be used.
  - topic: user-profiles-visibility
    text: Who can see someone's profile?
    options: [Only they can, Signed-in users, Everyone]
    recommended: Only they can
    why: Public profiles get indexed by search engines.
    settledBy: public, private
  - topic: user-profiles-changes
    text: What may people change themselves?
    options: [Their details, Email and password, Notification settings, Deleting the account]
    multiple: true
    why: A new email address has to be verified.
