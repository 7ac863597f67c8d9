raisedBy: two factor, two factor authentication, 2fa, mfa, multi factor authentication
decisions:
  - topic: two-factor-method
    text: Which second factor should people use?
    options:
      - An authenticator app
      - A passkey or security key
      - A code by text message
      - A code by email
    multiple: true
    recommended: An authenticator app
    why: Text messages cost money and can be intercepted.
    settledBy: totp, sms, authenticator
    lasting: true
  - topic: two-factor-required
    text: Who must use it?
    options: [Anyone who chooses to, Administrators, Everyone]
    recommended: Anyone who chooses to
    why: Requiring it needs a grace period for existing users.
    settledBy: optional, required, mandatory
    lasting: true
  - topic: two-factor-recovery
    text: What happens when someone loses their device?
    options: [They use a recovery code, An administrator resets it]
    recommended: They use a recovery code
    why: Recovery is the easiest way round the second factor.
    settledBy: recovery code, backup code
    lasting: true
  - topic: two-factor-trust
    text: Can a device be remembered?
    options:
      - Yes, for 30 days
      - No, ask at every sign-in
    recommended: Yes, for 30 days
    why: It trades convenience against risk.
    settledBy: remember*
    lasting: true
