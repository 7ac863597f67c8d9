raisedBy: sentiment, nlp, natural language, summari*, text analysis, text classif*, keyword
  extract*, topic model*, plagiarism, spell check*, grammar check*, word count, word frequenc*,
  analy* text, translat*, named entit*, common word, frequent word, count* word
unless: translate the app, translate our, translate the site, translate the website, translate the ui
implies: [language]
decisions:
  - topic: text-analysis-source
    text: Which texts should it work on?
    options:
      - Customer reviews
      - Social media posts
      - Articles or documents
      - Emails or support tickets
    why: Short informal text needs different handling from long documents.
    category: scope
    settledBy: review, tweet, article, email, ticket, document
  - topic: text-analysis-language
    text: Which languages are the texts in?
    options: [English only, Several languages]
    why: Tools are weaker outside English.
    settledBy: english, spanish, french, german, chinese, multilingual
  - topic: text-analysis-result
    text: What should come out for each text?
    options:
      - A label, such as positive or negative
      - A score
      - A short summary
      - Keywords or topics
    why: The result decides the method.
    settledBy: summari*, translat*, count, frequenc*, positive, keyword
    unless: sentiment
  - topic: text-analysis-scale
    text: How finely should sentiment be graded?
    options:
      - Positive, neutral or negative
      - A score
      - Particular emotions
    recommended: Positive, neutral or negative
    why: Finer grades are harder to get right.
    settledBy: positive, score, emotion
    when: sentiment
  - topic: text-analysis-method
    text: May the texts be sent to an outside service?
    options:
      - Yes, use a hosted model
      - No, it must run locally
    why: It trades accuracy against privacy and cost.
    category: architecture
    settledBy: openai, gpt*, claude, local*, offline, spacy, nltk
  - topic: text-analysis-volume
    text: How much text is there, and how quickly is a result needed?
    options: [A one-off batch, A daily batch, Each text in real time]
    why: Volume decides the cost.
    category: architecture
    settledBy: real time, batch, million
