raisedBy: sticky, spinner, loading indicator, loading state, font size, change the font, change the
  color, change the colour, background color, background colour, padding, margin, center the, centre
  the, align the, hover effect, favicon, rounded corner
unless: profit margin, fix, broken, sticky note, sticky session
small: true
decisions:
  - topic: ui-tweak-reach
    text: Should this apply everywhere, or only in one place?
    options: [Only where the task says, Wherever the same element appears]
    recommended: Only where the task says
    why: A shared style changes every page that uses it.
    category: scope
    settledBy: everywhere, all pages
    unless: only
  - topic: ui-tweak-screens
    text: Should it be the same on phones as on large screens?
    options:
      - Yes
      - No, phones need their own treatment
    recommended: Yes
    why: Small screens have less room to spare.
    settledBy: mobile, phone, desktop
