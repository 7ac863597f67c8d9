// Messages in plain text, in which Slack formats nothing and mentions nobody.
import type { Button as SlackButton, KnownBlock, PlainTextElement } from '@slack/web-api';
import { type Button, toButtonData } from '../chat/actions';
import type { Card } from '../chat/service';
import { escapeForSlack } from '../escaping';

/** A section's 3,000 characters, by whole lines where they fit, and never half a character. */
const SECTION = /[^]{1,2999}(?:\n|$)|[^]{1,2999}[^\ud800-\udbff]/g;

export function plain(text: string): PlainTextElement {
  return { type: 'plain_text', text, emoji: false };
}

export function sections(text: string): KnownBlock[] {
  return (text.match(SECTION) ?? []).map((part) => ({ type: 'section', text: plain(part) }));
}

function toButton(cardKey: string, button: Button): SlackButton {
  const data = toButtonData(cardKey, button);
  return { type: 'button', text: plain(button.label), action_id: data, value: data };
}

interface Message {
  /** What a notification shows. */
  text: string;
  blocks: KnownBlock[];
}

export function layOut({ key, heading, summary, passages, status, buttons }: Card): Message {
  const isChoice = ({ group }: Button): boolean => group === 'option' || group === 'answer';
  const rows = [buttons.filter(isChoice), buttons.filter((button) => !isChoice(button))];
  return {
    text: escapeForSlack(`${heading}\n${summary}`.trim()),
    blocks: [
      { type: 'context', elements: [plain(heading)] },
      ...[...passages.map(({ text }) => text), status].flatMap(sections),
      ...rows
        .filter((row) => row.length > 0)
        .map((row): KnownBlock => ({
          type: 'actions',
          elements: row.map((one) => toButton(key, one)),
        })),
    ],
  };
}
