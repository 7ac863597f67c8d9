// Decisions that several subjects raise.
import type { Decision } from '../subject';

export const VISUAL_STYLE: Decision = {
  topic: 'visual-style',
  text: 'What colour scheme and style should the pages have?',
  options: [
    'Light and minimal',
    'Dark background',
    'Bold and colourful',
    'Match an existing brand',
  ],
  recommended: 'Light and minimal',
  why: 'The look runs through every page, so it is cheapest to settle first.',
  settledBy: `colour, color, theme, minimal*, branding, our brand, brand colo*, brand guide*,
    figma, mockup, background, style`,
  settledByValue: ['colour'],
};

export const OPERATING_SYSTEM: Decision = {
  topic: 'operating-system',
  text: 'Which operating system must it run on?',
  options: ['Linux', 'macOS', 'Windows'],
  multiple: true,
  why: 'Paths, schedulers and available commands differ between them.',
  category: 'deployment',
  settledBy: 'linux, macos, mac, windows, ubuntu, debian',
};

export const PAYMENTS: Decision = {
  topic: 'payments',
  text: 'Which payment provider should take the money?',
  options: ['Stripe', 'PayPal', 'Adyen'],
  recommended: 'Stripe',
  why: 'Fees, countries and the checkout flow all depend on it.',
  category: 'integrations',
};

export const AI_PROVIDER: Decision = {
  topic: 'ai-provider',
  text: 'Which AI model should it use?',
  options: ['A hosted model, through its API', 'An open model on our own hardware'],
  why: 'It decides cost, quality and where data goes.',
  category: 'integrations',
  settledBy: `openai, gpt*, claude, anthropic, gemini, llama, ollama, groq, mistral,
    stable diffusion`,
};

export const TEST_FOR_EDIT: Decision = {
  topic: 'edit-test',
  text: 'Should a test cover this change?',
  options: ['Yes, add or update one', 'No test is needed'],
  recommended: 'Yes, add or update one',
  why: 'A test keeps the change from being undone by accident.',
  category: 'scope',
  settledBy: 'test',
  unless: 'readme, md, docs, gitignore, dockerfile, yml, yaml',
};
