raisedBy: ai writing, ai image, image generat*, text generat*, content generat*, ai powered, ai
  generated, generative, text to image, ai art, story generator, copywriting
hintedBy: ai
implies: [web-app, database]
decisions:
  - topic: ai-generator-input
    text: What does someone provide to get a result?
    options:
      - A text prompt
      - An uploaded file
      - Options such as style, tone or length
      - A template
    multiple: true
    why: The inputs become the prompt.
  - topic: ai-generator-output
    text: What can they do with the result?
    options: [Edit it, Regenerate it, Download or copy it, Find it later in their history]
    multiple: true
    why: History needs accounts and storage.
  - shared: ai-provider
  - topic: ai-generator-limits
    text: How is usage limited?
    options: [A free daily quota, Paid credits, People bring their own key]
    why: Every request costs money.
    settledBy: credit, quota
  - topic: ai-generator-safety
    text: How is unsuitable content handled?
    options: [Filtered automatically, Reported by users, It is not checked]
    recommended: Filtered automatically
    why: You answer for what it produces.
    settledBy: filter* by
    about: moderat*, filter*
