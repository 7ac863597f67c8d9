raisedBy: bulk sms, sms platform, sms marketing, sms service, send sms, mass text*, voip, mobile
  recharge, telecom*
implies: [web-app, database]
decisions:
  - topic: messaging-service-recipients
    text: How are recipients chosen?
    options: [Typed in, An imported contact list, Saved groups]
    multiple: true
    why: Everyone on a list must have agreed to it.
  - topic: messaging-service-composing
    text: What helps with writing a message?
    options: [Templates, Personal fields such as a name, Scheduled sending]
    multiple: true
    why: Each adds to the editor.
  - topic: messaging-service-delivery
    text: What should senders see afterwards?
    options: [Delivery status, Replies, History and costs]
    multiple: true
    why: Status comes back later, by webhook.
  - topic: messaging-service-gateway
    text: Which provider carries the messages?
    options: [Twilio, Vonage, Our own gateway]
    why: Prices and sender rules differ by country.
    category: integrations
