raisedBy: login, log in, sign in, signin, sign up, signup, authentication, auth, user account, user
  registration, oauth, sso
unless: when a user signs, after sign*, after login
decisions:
  - topic: auth
    text: How should people sign in?
    options:
      - Email and password
      - Google or another social account
      - A link sent by email
      - Company single sign-on
    recommended: Email and password
    why: It decides what is stored about each person, and how they get back in.
    category: architecture
    settledBy: google, github, apple, microsoft
    lasting: true
  - topic: sign-in-registration
    text: Who can create an account?
    options:
      - Anyone, after verifying their email
      - By invitation
      - Only an administrator creates accounts
    recommended: Anyone, after verifying their email
    why: Open registration attracts fake accounts.
    settledBy: invit*, verif*, anyone can, open registration, self service
    settledByValue: [audience]
    lasting: true
  - topic: sign-in-roles
    text: Are there different roles?
    options:
      - Everyone is equal
      - Users and administrators
      - Several roles with their own permissions
    why: Permissions touch every protected page.
    settledBy: role, admin*, rbac, editor, moderator, single user
    lasting: true
  - topic: sign-in-protected
    text: Which pages or actions need someone to be signed in?
    options: [Everything, Only changing things, Only the admin area]
    why: Anything left off the list stays public.
    settledBy: protect*
  - topic: sign-in-second-factor
    text: Is two-factor authentication needed?
    options: [Not for now, Optional, Required]
    recommended: Not for now
    why: It needs recovery codes and support.
    settledBy: 2fa, mfa, two factor
    lasting: true
  - topic: sign-in-session
    text: How long should someone stay signed in?
    options:
      - Until the browser closes
      - 30 days
      - A short time, for sensitive data
    recommended: 30 days
    why: It trades convenience against risk.
    settledBy: remember me, session
    settledByValue: [duration]
    lasting: true
  - topic: sign-in-reset
    text: How does someone recover a forgotten password?
    options: [A reset link by email, An administrator resets it]
    recommended: A reset link by email
    why: Recovery is the easiest way into an account.
    settledBy: reset
    lasting: true
    after: auth
    when: password
  - topic: sign-in-provider
    text: Which identity provider does the company use?
    options: [Microsoft Entra ID, Google Workspace, Okta]
    why: Each needs its own registration.
    category: integrations
    settledBy: okta, entra
    lasting: true
    after: auth
    when: single sign on, sso
