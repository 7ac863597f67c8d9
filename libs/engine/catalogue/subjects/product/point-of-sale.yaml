raisedBy: point of sale, pos, cash register, cashier, till
implies: [web-app, database]
decisions:
  - topic: point-of-sale-entry
    text: How are items rung up?
    options: [Barcode scanner, Touch buttons, Search by name]
    multiple: true
    why: Speed at the counter depends on it.
    settledBy: barcode
  - topic: point-of-sale-payment
    text: Which payments does it take?
    options: [Cash, Card terminal, Mobile wallet, Split payments]
    multiple: true
    why: Terminals need their vendor's integration.
  - topic: point-of-sale-receipts
    text: How are receipts given?
    options: [Printed, Emailed]
    multiple: true
    why: Printers need drivers.
    settledBy: receipt
  - topic: point-of-sale-offline
    text: Must it keep selling when the internet is down?
    options:
      - Yes, and sync later
      - No
    recommended: Yes, and sync later
    why: Offline selling changes the whole design.
    category: architecture
    settledBy: offline
  - topic: point-of-sale-reports
    text: What is needed at the end of the day?
    options: [Sales report, Cash count, Stock update, Refund log]
    multiple: true
    why: It decides what each sale records.
    about: report*
