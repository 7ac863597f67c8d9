raisedBy: delete account, account deletion, delete their account, gdpr, right to be forgotten, gdpr
  complian*, ccpa, data retention
decisions:
  - topic: account-deletion-data
    text: Which personal data is held, and where?
    options: []
    why: Copies in backups and outside services count too.
    category: scope
  - topic: account-deletion-erasure
    text: What happens to someone's content when they leave?
    options: [It is anonymised, It is deleted, It is kept where the law requires]
    recommended: It is anonymised
    why: Other people's records may refer to it.
    settledBy: anonymi*
    lasting: true
  - topic: account-deletion-grace
    text: Can a deletion be undone?
    options:
      - Yes, within 30 days
      - No, it is immediate
    recommended: Yes, within 30 days
    why: A waiting period guards against mistakes.
    settledBy: grace, immediate*
    lasting: true
  - topic: account-deletion-law
    text: Which privacy law applies?
    options: [GDPR, CCPA, Not sure]
    multiple: true
    why: It sets deadlines and what needs consent.
    settledBy: gdpr, ccpa
    lasting: true
