raisedBy: wishlist, wish list, bookmark, like button, save for later, save favourite, save favorite,
  to favourite, to favorite, favourites list, favorites list, add favourite, add favorite
decisions:
  - topic: favourites-guests
    text: Can people save things without signing in?
    options:
      - No, they must sign in
      - Yes, on their device, merged when they sign in
    recommended: No, they must sign in
    why: Guest lists have to be merged later.
    settledBy: guest, signed in, logged in
  - topic: favourites-lists
    text: Is there one list or several?
    options: [One list, Several named lists]
    recommended: One list
    why: Named lists need screens to manage them.
    settledBy: collection
  - topic: favourites-sharing
    text: Who can see someone's list?
    options: [Only they can, Anyone with a link, Everyone]
    recommended: Only they can
    why: Sharing needs a public page.
    settledBy: private, public, shar*
  - topic: favourites-gone
    text: What happens when a saved item is no longer available?
    options:
      - It stays, marked unavailable
      - It disappears
    recommended: It stays, marked unavailable
    why: Silent removal confuses people.
    settledBy: unavailable
