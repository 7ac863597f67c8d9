raisedBy: password reset, reset password, forgot password, forgotten password, reset their password,
  account recovery
unless: login with, login and, auth with, authentication with
decisions:
  - topic: password-reset-proof
    text: How does someone prove that the account is theirs?
    options: [A link by email, A code by email, A code by text message]
    recommended: A link by email
    why: It decides which sending service is needed.
    settledBy: by email, sms, link
    lasting: true
  - topic: password-reset-expiry
    text: How long does a reset stay valid?
    options: [15 minutes, An hour, A day]
    recommended: An hour
    why: Until then, whoever reads the message can take the account.
    settledByValue: [duration]
    lasting: true
  - topic: password-reset-sessions
    text: Should a reset sign the person out everywhere else?
    options: [Yes, No]
    recommended: Yes
    why: Otherwise an intruder stays signed in.
    settledBy: invalidat*, revok*
    lasting: true
  - topic: password-reset-unknown
    text: What is shown for an address that has no account?
    options: [The same message as for any other, That there is no such account]
    recommended: The same message as for any other
    why: Different messages reveal who is registered.
    settledBy: enumerat*
    lasting: true
