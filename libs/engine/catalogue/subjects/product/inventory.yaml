raisedBy: inventory, warehouse, stock management, stock control, stock level, asset management,
  asset tracking, equipment management, equipment tracking, stockroom, supplies
unless: data warehouse
implies: [web-app, database]
scriptable: true
items: stock items
backOffice: true
decisions:
  - topic: inventory-fields
    text: What is recorded about the {items}?
    options: [Name and SKU, Quantity, Category, Supplier and cost, Batch or expiry date]
    multiple: true
    why: Batches and serial numbers change how stock is counted.
  - topic: inventory-movements
    text: How are stock movements in and out recorded?
    options: [By hand in a form, By scanning barcodes, Automatically from orders]
    why: A log of movements explains every quantity.
    settledBy: barcode, scan*, qr
  - topic: inventory-alerts
    text: What should happen when stock runs low?
    options: [Send an alert at a set level, Draft a purchase order, Nothing]
    recommended: Send an alert at a set level
    why: Alerts need a minimum level for each item.
    settledBy: low stock, reorder*
    about: alert
  - topic: inventory-locations
    text: Is stock kept in more than one place?
    options:
      - One location
      - Several, with transfers between them
    why: Locations multiply every quantity.
    settledBy:
      multiple warehouse, single warehouse, location, number warehouse, two warehouse, three
      warehouse, several warehouse, one warehouse, branches
  - topic: inventory-reports
    text: Which reports are needed?
    options:
      - Current stock and value
      - Movement history
      - Stocktake differences
      - Export to Excel
    multiple: true
    why: Reports decide what must be recorded.
    about: report*
