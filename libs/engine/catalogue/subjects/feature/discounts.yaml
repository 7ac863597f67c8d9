raisedBy: discount, coupon, promo code, voucher, gift card
decisions:
  - topic: discounts-kinds
    text: Which kinds of discount are needed?
    options:
      - A percentage
      - A fixed amount
      - Free shipping
      - Buy one, get one
    multiple: true
    recommended: A percentage
    why: Each changes how totals and tax are worked out.
    settledBy: percent*, fixed amount
  - topic: discounts-limits
    text: What limits a code?
    options: [An expiry date, One use per customer, A minimum order, Certain products]
    multiple: true
    why: Unlimited codes end up on coupon sites.
    settledBy: expir*, single use
  - topic: discounts-stacking
    text: Can discounts be combined?
    options:
      - No, one per order
      - Yes
    recommended: No, one per order
    why: Combined discounts can bring a price to zero.
    settledBy: stack*, combin*
  - topic: discounts-creation
    text: Who creates the codes?
    options:
      - Staff, in an admin screen
      - They are generated automatically
    recommended: Staff, in an admin screen
    why: It needs a screen or a rule.
    settledBy: admin*
