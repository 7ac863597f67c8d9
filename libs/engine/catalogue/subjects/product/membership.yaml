raisedBy: membership, club, association, member management, members area, loyalty, reward program*,
  society, alumni
implies: [web-app, database]
decisions:
  - topic: membership-joining
    text: How does someone become a member?
    options: [They sign up online, They apply and are approved, By invitation]
    why: Approval adds a pending state.
    settledBy: approv*, invit*
  - topic: membership-tiers
    text: Are there membership levels or fees?
    options: [Free for all, One yearly fee, Several tiers with different benefits]
    why: Fees need renewals and reminders.
    settledBy: tier, fee, free
  - topic: membership-benefits
    text: What do members get?
    options:
      - Members-only content
      - Event registration
      - A member directory
      - Points and rewards
    multiple: true
    why: Each benefit needs its own access check.
  - topic: membership-news
    text: How do members hear the news?
    options: [Announcements on the site, An email newsletter, A calendar of activities]
    multiple: true
    why: Email needs consent and a sending service.
    settledBy: newsletter
  - topic: membership-lapse
    text: What happens when a membership lapses?
    options: [A reminder and a grace period, Access ends at once]
    recommended: A reminder and a grace period
    why: It decides how access is checked.
    settledBy: grace, expir*
