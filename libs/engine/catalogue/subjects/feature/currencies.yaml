raisedBy: multiple currenc*, multi currency, multicurrency, other currenc*, local currenc*
unless: converter
decisions:
  - topic: currencies-which
    text: Which currencies are needed?
    options: []
    why: Some have no decimals, and some have three.
    settledBy: usd, eur, gbp, euro, dollar
    category: scope
    lasting: true
  - topic: currencies-depth
    text: Are people charged in their currency, or only shown it?
    options: [Charged in it, Only shown an estimate]
    why: Charging affects refunds, tax and accounts.
    settledBy: display only, charg*
    category: scope
    lasting: true
  - topic: currencies-rates
    text: Where do the amounts come from?
    options: [Set by hand for each currency, Converted at a daily rate]
    why: A converted amount must keep the rate that it used.
    settledBy: exchange rate
    lasting: true
  - topic: currencies-choice
    text: How is someone's currency chosen?
    options: [They pick it, From their location, It is fixed for the account]
    recommended: They pick it
    why: A guess needs a way to correct it.
    settledBy: location, selector
    lasting: true
