raisedBy: procurement, purchase order, purchasing, supplier management, vendor management, supply
  chain, erp, order management, contract management, production management, factory management,
  manufacturing management, manufacturing system, manufacturing process
hintedBy: supplier
implies: [web-app, database]
decisions:
  - topic: procurement-records
    text: Which records does it manage?
    options: [Suppliers, Orders, Contracts, Materials and stock, Invoices]
    multiple: true
    why: Each is a module of its own.
    category: scope
  - topic: procurement-approval
    text: Who must approve a request before it goes ahead?
    options:
      - One manager
      - Several levels, by amount
      - Nobody
    why: Approval chains shape the workflow.
    settledBy: approv*
  - topic: procurement-status
    text: Which statuses should an order be tracked through?
    options: []
    why: Everyone's screens and alerts follow these.
    about: status
  - topic: procurement-reports
    text: Which reports do managers need?
    options: [Spending and costs, Delivery performance, Output against plan, Export to Excel]
    multiple: true
    why: Reports decide what must be recorded.
    about: report*
  - topic: procurement-systems
    text: Must it exchange data with other systems?
    options: [Accounting software, An existing ERP, It stands alone]
    why: Integrations are often most of the work.
    category: integrations
    settledBy: sap, quickbooks, xero, integrat*
