raisedBy: custom t shirt, print on demand, printing service, personalised gift, personalized gift,
  custom product, design their own, print shop, photo printing, business card, engraving, 3d
  printing
implies: [web-app, database]
decisions:
  - topic: custom-products-design
    text: How do customers make their design?
    options: [Upload an image, Add text, Start from a template]
    multiple: true
    why: An editor is the largest part to build.
  - topic: custom-products-preview
    text: How do they see the result before ordering?
    options: [A live preview on the product, A proof sent for approval]
    recommended: A live preview on the product
    why: Custom goods cannot be resold when they disappoint.
    settledBy: preview
  - topic: custom-products-price
    text: What does the price depend on?
    options: [Size and material, Quantity, Number of colours]
    multiple: true
    why: The quote has to update as they choose.
  - topic: custom-products-production
    text: Who makes and ships the orders?
    options: [We do, A print-on-demand service]
    why: A service needs an integration.
    category: integrations
    settledBy: printful, printify
