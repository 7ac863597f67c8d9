raisedBy: shop, online store, web store, ecommerce, e commerce, storefront, webshop, shopping, sell,
  selling, retail, boutique, product catalog, product catalogue, bookstore, bookshop, a store, store
  website
hintedBy: product, purchase, buy, sales website
unless: repair shop, barber shop, coffee shop, shopping list, component
implies: [web-app, database]
weight: 0.35
anyTheme: true
items: products
decisions:
  - topic: shop-listing
    text: What should a product page show?
    options:
      - Photos
      - Price and description
      - Sizes or other variants
      - Stock level
      - Customer reviews
    multiple: true
    why: Variants and stock change how products and orders are stored.
    settledBy: variant, sizes
  - topic: shop-browse
    text: How should shoppers find {items}?
    options:
      - Browse by category
      - Search by keyword
      - Filter by price or brand
      - Sort by popularity
    multiple: true
    why: A large catalogue needs search, and a small one does not.
    settledBy: search* by, filter* by
    about: search*, filter*, categor*
  - topic: shop-checkout
    text: How should the cart and checkout work?
    options:
      - Guest checkout, paying online
      - An account is required to order
      - Order now and pay on delivery
    recommended: Guest checkout, paying online
    why: Each extra step at checkout loses orders.
    settledBy:
      guest checkout, on delivery, no checkout, no cart, need an account, without an account,
      no account, as a guest, must register, must log in
  - topic: shop-delivery
    text: How do orders reach the customer?
    options:
      - Shipping at a flat rate
      - Shipping priced by weight or address
      - Local pickup
      - Digital download
    multiple: true
    why: Shipping needs addresses, rates and order tracking.
    settledBy:
      pickup, pick up, digital, flat fee, flat rate, free shipping, ship* only, ship* within,
      ship* worldwide, local pickup, click and collect
    about: shipping, download*, delivery
  - topic: shop-orders
    text: What can customers do after placing an order?
    options:
      - Track its status
      - See their order history
      - Cancel it
      - Request a return or refund
    multiple: true
    why: Each action is a state that orders and staff must handle.
    settledBy: order tracking, order history, refund*, returns
  - topic: shop-stock
    text: What should happen when something is out of stock?
    options: [Show it as sold out, Hide it, Take back orders]
    recommended: Show it as sold out
    why: Selling what you don't have means refunds.
    settledBy: out of stock, sold out, back order, made to order, digital, backorder*, preorder*, pre order*
  - shared: payments
  - topic: shop-regions
    text: Which countries or regions do you ship to?
    options: []
    why: They decide shipping rates, taxes and address forms.
    after: shop-delivery
    when: shipping
