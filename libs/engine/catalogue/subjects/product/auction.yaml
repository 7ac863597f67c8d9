raisedBy: auction, bidding, bid
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: auction-format
    text: How does bidding work?
    options:
      - Open bids, highest wins
      - Sealed bids
      - Bids plus a buy-now price
    recommended: Open bids, highest wins
    why: The format decides what bidders may see.
    settledBy: sealed, highest bid, buy now
  - topic: auction-price
    text: Which price rules apply to a lot?
    options: [Starting price, Reserve price, Minimum bid increment]
    multiple: true
    why: They decide which bids are valid.
    settledBy: reserve price, increment
  - topic: auction-closing
    text: What happens if a bid arrives in the last seconds?
    options: [The countdown is extended, The auction ends on time]
    recommended: The countdown is extended
    why: A hard end rewards last-second sniping.
    settledBy: snip*, extend*
  - topic: auction-alerts
    text: Which notifications do bidders get?
    options: [Outbid, Ending soon, Auction won]
    multiple: true
    why: Bidders who hear nothing don't come back.
    settledBy: outbid, by email, by sms
    about: notif*
  - topic: auction-winner
    text: What happens if the winner doesn't pay?
    options: [Offer it to the next bidder, Relist the item, Keep their deposit]
    recommended: Offer it to the next bidder
    why: Unpaid wins are the commonest dispute.
    settledBy: deposit
