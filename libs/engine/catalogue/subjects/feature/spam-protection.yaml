raisedBy: captcha, recaptcha, hcaptcha, turnstile, spam protection, bot protection, honeypot, spam
  signup, fake signup
decisions:
  - topic: spam-protection-abuse
    text: What abuse are you seeing?
    options: [Fake accounts, Spam messages, Password guessing, None yet]
    multiple: true
    why: Each calls for a different defence.
    settledBy: fake, brute force
    category: scope
  - topic: spam-protection-friction
    text: When should a real person see a challenge?
    options: [Only when they look suspicious, Always, Never]
    recommended: Only when they look suspicious
    why: Every challenge loses some real people.
    settledBy: invisible, honeypot
  - topic: spam-protection-service
    text: Which service should check them?
    options: [Cloudflare Turnstile, Google reCAPTCHA, hCaptcha, None from outside]
    why: An outside service needs keys, and sees your visitors.
    settledBy: turnstile, recaptcha, hcaptcha, honeypot
    lasting: true
  - topic: spam-protection-outage
    text: What if the check itself is down?
    options: [Let people through, Refuse them]
    recommended: Let people through
    why: It trades some spam against lost visitors.
    settledBy: fail open, fail closed
