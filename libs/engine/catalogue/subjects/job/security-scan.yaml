raisedBy: vulnerability scan*, security scan*, penetration test*, pentest*, malware, intrusion,
  antivirus, phishing, cybersecurity, threat, scan* for vulnerab*, security tool, detect vulnerab*
implies: [script]
decisions:
  - topic: security-scan-target
    text: What should it examine, and are you authorised to test it?
    options:
      - Our web application
      - Our network and servers
      - Source code and dependencies
      - Files or email
    why: Testing a system needs its owner's permission.
    category: scope
  - topic: security-scan-threats
    text: Which threats matter most?
    options:
      - Injection and cross-site scripting
      - Outdated software
      - Weak configuration
      - Malware
      - Unauthorised access
    multiple: true
    why: Each needs a different method.
    category: scope
    settledBy: xss, injection, malware, phishing
  - topic: security-scan-response
    text: What should it do when it finds something?
    options: [Report it with a severity, Alert someone at once, Block or quarantine it]
    recommended: Report it with a severity
    why: Automatic blocking also hits false alarms.
    settledBy: block*, quarantin*, alert, report
  - topic: security-scan-frequency
    text: How often should it scan?
    options: [On demand, On every change, Daily, Continuously]
    why: Scans can slow live systems.
    category: deployment
    settledBy: continuous*, in ci
    settledByValue: [schedule]
