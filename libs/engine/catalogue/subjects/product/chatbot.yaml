raisedBy: chatbot, chat bot, virtual assistant, ai assistant, voice assistant, ai chat, rag,
  conversational, support bot, ai agent, question answering, llm
anyTheme: true
scriptable: true
decisions:
  - topic: chatbot-purpose
    text: Which questions or tasks should it handle?
    options:
      - Customer support and FAQs
      - Sales and bookings
      - Searching internal documents
      - Open conversation
    why: A narrow purpose gives better answers.
    category: scope
    settledBy: support, faq, docs, document, answers question
    about: booking
  - topic: chatbot-knowledge
    text: Where do its answers come from?
    options:
      - Our documents or website
      - Scripted replies
      - A language model's general knowledge
      - Live data from our systems
    why: Answers from documents need indexing and updates.
    category: architecture
    settledBy: rag, pdf, docs, document, knowledge base, rule based
  - topic: chatbot-channel
    text: Where do people talk to it?
    options: [On a website, In Slack or Teams, On WhatsApp or Telegram, By voice]
    multiple: true
    why: Each platform is an integration.
    category: integrations
    settledBy: website, slack, whatsapp, telegram, discord, voice, widget, messenger, teams, our site, sms
  - topic: chatbot-fallback
    text: What should it do when it doesn't know the answer?
    options: [Say so and hand over to a person, Offer a contact form, Give its best guess]
    recommended: Say so and hand over to a person
    why: A confident wrong answer does the most harm.
    settledBy: handoff, hand over, escalat*
  - topic: ai-provider
    text: Which AI model should it use?
    options:
      - A hosted model, through its API
      - An open model on our own hardware
    why: It decides cost, quality and where data goes.
    category: integrations
    settledBy: openai, gpt*, claude, anthropic, gemini, llama, ollama, groq, mistral, rule based
  - topic: chatbot-memory
    text: Should it remember earlier conversations?
    options:
      - Only within one conversation
      - Yes, for each user
    recommended: Only within one conversation
    why: Stored conversations are personal data.
    settledBy: memory, history, remember*
