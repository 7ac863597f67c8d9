raisedBy: legal, lawyer, attorney, law, litigation, e signature, esignature, compliance
unless: law firm
implies: [web-app, database]
decisions:
  - topic: legal-services
    text: What do clients do online?
    options:
      - Find a lawyer by practice area
      - Book a consultation
      - Follow their case
      - Read guides and templates
    multiple: true
    why: Each is a separate part of the product.
    category: scope
  - topic: legal-cases
    text: What is kept for each case?
    options: [Client details, Documents, Deadlines and hearings, Time and fees]
    multiple: true
    why: Missed deadlines are the main risk.
  - topic: legal-search
    text: How are documents and cases searched?
    options: [By keyword, By category, By date, By client]
    multiple: true
    why: Searching inside documents needs text extraction.
    settledBy: search* by
    about: search*
  - topic: legal-confidentiality
    text: Who may see a case?
    options: [Only those assigned and the client, Everyone in the firm]
    recommended: Only those assigned and the client
    why: Client files are privileged.
    settledBy: admin only
    about: role, permission
