raisedBy: rotat*
when: secret, credential, api key, signing key, access key
decisions:
  - topic: secret-rotation-reason
    text: Has a secret leaked?
    options:
      - Yes, or it may have
      - No, this is routine
    why: A leaked one must be revoked first, even if that breaks things.
    settledBy: leak*, expos*, routine, compromis*
    category: scope
  - topic: secret-rotation-which
    text: Which secrets, and what uses each?
    options: []
    why: A forgotten user fails when the old one is revoked.
    category: scope
  - topic: secret-rotation-overlap
    text: Can the old and the new one both work for a while?
    options:
      - Yes
      - No, a short outage is fine
    recommended: Yes
    why: An overlap avoids downtime and mass sign-outs.
    settledBy: downtime
    category: deployment
  - topic: secret-rotation-actor
    text: Who changes the live values?
    options:
      - I do, from written steps
      - The agent may
    recommended: I do, from written steps
    why: It takes access to production.
    category: scope
