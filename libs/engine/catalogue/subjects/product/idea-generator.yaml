raisedBy: name generator, name idea, random generator, quote generator, generat* name, generat*
  idea, random quote, joke, horoscope, astrolog*, tarot, fortune telling, zodiac, numerology, random
  picker, spin the wheel, wheel of fortune, prize wheel
implies: [web-app]
scriptable: true
decisions:
  - topic: idea-generator-input
    text: What does someone enter first?
    options:
      - Nothing, they just press a button
      - Keywords or preferences
      - Personal details such as a birth date
    why: The input is what makes a result feel personal.
  - topic: idea-generator-source
    text: Where do the results come from?
    options: [A prepared collection, Rules that combine parts, An AI model]
    why: Prepared text has to be written, and a model costs money on each use.
    settledBy: ai, llm, api
  - topic: idea-generator-display
    text: How are results shown?
    options:
      - One at a time, with an explanation
      - A list to choose from
      - A new one each day
    why: It sets the main screen.
    settledBy: daily
  - topic: idea-generator-keeping
    text: What can people do with a result?
    options: [Copy it, Share it on social media, Save it to favourites]
    multiple: true
    why: Saving needs storage.
