raisedBy: security, secure, harden*, vulnerab*, xss, csrf, sql injection, owasp, cve, leaked,
  hacked, exploit*, penetration
unless: home network
decisions:
  - topic: security-reason
    text: What prompted this?
    options:
      - A known vulnerability
      - An incident
      - An audit or compliance requirement
      - General caution
    why: An incident needs containment before anything else.
    category: scope
    settledBy: cve, xss, csrf, injection, leaked, hacked, audit, pentest
  - topic: security-area
    text: Which parts should be covered?
    options:
      - Sign-in and permissions
      - Input handling
      - Dependencies
      - Secrets
      - Servers and network
    multiple: true
    why: Each is a separate review.
    category: scope
    settledBy: xss, csrf, injection, dependenc*, secret, login
  - topic: security-data
    text: Which sensitive data does the system hold?
    options: [Personal details, Payment data, Health records, Credentials]
    multiple: true
    why: It sets the stakes and the rules that apply.
    settledBy: pii, hipaa, pci
    lasting: true
  - topic: security-action
    text: Should problems be fixed or only reported?
    options: [Fix the serious ones and report the rest, Report only, Fix everything]
    recommended: Fix the serious ones and report the rest
    why: Some fixes change behaviour.
    category: scope
    settledBy: fix, patch, report, do not change, dont change
  - topic: security-disruption
    text: May a fix sign people out or break existing clients?
    options:
      - Yes, if needed
      - No
    why: Rotating keys and tightening checks can do both.
    category: deployment
    settledBy: rotat*
