raisedBy: invite teammate, invite member, invite user, invite colleague, invite team, invite people,
  team invit*, invite link, invite flow, invite system
decisions:
  - topic: invitations-sender
    text: Who may invite people?
    options: [Administrators only, Any member]
    recommended: Administrators only
    why: An invitation gives access to shared data.
    settledBy: admin*, owner
    lasting: true
  - topic: invitations-channel
    text: How is someone invited?
    options: [By an email tied to their address, By a link that anyone can use]
    recommended: By an email tied to their address
    why: A shared link can be passed on.
    settledBy: by email, link
    lasting: true
  - topic: invitations-role
    text: Which role does a newcomer get?
    options: [The inviter chooses, Always the lowest]
    recommended: The inviter chooses
    why: Nobody should grant more than they have.
    settledBy: role
    lasting: true
  - topic: invitations-expiry
    text: How long does an invitation stay valid?
    options: [7 days, 30 days, Until it is withdrawn]
    recommended: 7 days
    why: Old invitations are a forgotten way in.
    settledBy: expir*
    settledByValue: [duration]
    lasting: true
