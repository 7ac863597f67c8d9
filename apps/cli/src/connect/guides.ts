// What `connect` tells a person about each service.
import { loadChannels } from '@askfirst/runtime';

export interface Guide {
  /** How to get its tokens. */
  intro(): Promise<string>;
  howToPair(bot: string, code: string): string;
}

export const GUIDES = {
  telegram: {
    intro: async () =>
      [
        'Telegram can read what askfirst sends there: your questions, and what you answer.',
        'Open https://t.me/BotFather, send /newbot, and follow it to a token.',
      ].join('\n'),
    howToPair: (bot, code) => `Open https://t.me/${bot}?start=${code} and press Start.`,
  },
  slack: {
    intro: async () =>
      [
        "Slack, and perhaps your workspace's owners, can read what askfirst sends there.",
        '1. At https://api.slack.com/apps choose Create New App, From a manifest, and paste this:',
        '',
        JSON.stringify((await loadChannels()).SLACK_MANIFEST),
        '',
        '2. Under Install App, install it. That gives the bot token (xoxb-).',
        '3. Under Basic Information, make an app-level token (xapp-) with the scope connections:write.',
      ].join('\n'),
    howToPair: (bot, code) => `In Slack, send @${bot} this as a direct message: ${code}`,
  },
} satisfies Record<string, Guide>;
