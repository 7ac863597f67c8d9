import { openQuestionIds, type Session } from '@askfirst/protocol';
import { credentialHider } from '@askfirst/sessions';
import { oneLine, quoteQuestion } from '@askfirst/text';
import { escapeForSlack } from '../escaping';

// Escaped, the names and quotes together stay under Discord's 2,000 characters.
const SHOWN_QUESTIONS = 3;
const NAME_CHARACTERS = 60;
const DISCORD_SUPPRESS_EMBEDS = 4;
const ZERO_WIDTH_SPACE = '\u200b';

/** An address, without the punctuation of the sentence around it. */
const ADDRESS = /(https?:\/\/[\w\-.~:/?#@!$&'*+,;=%]*[\w/=-])/;

/** A change inside an address would break the link. */
function rewrite(
  text: string,
  prose: (part: string) => string,
  address = (part: string): string => part,
): string {
  return text
    .split(ADDRESS)
    .map((part, index) => (index % 2 === 0 ? prose(part) : address(part)))
    .join('');
}

/** So that no `@name` is a mention, whatever chat program shows it. */
function withoutMentions(text: string): string {
  return rewrite(text, (part) => part.replaceAll('@', `@${ZERO_WIDTH_SPACE}`));
}

/** Between angle brackets, Discord takes an address as it stands. */
function forDiscord(text: string): string {
  return rewrite(
    text,
    (part) => part.replace(/[\\*_~`|<>[\]#]/g, '\\$&'),
    (address) => `<${address}>`,
  );
}

/**
 * JSON that Slack (`text`) and Discord (`content`) both take. It quotes a line of the open
 * questions, and never their details, an answer or a credential.
 */
export async function webhookMessage(
  session: Session,
  serverUrl: string | undefined,
): Promise<object> {
  const { sessionId, askedBy, client, project } = session;
  const openIds = openQuestionIds(session);
  const open = session.questions.filter(({ id }) => openIds.includes(id));
  const asker = oneLine(askedBy ?? client ?? 'An agent', NAME_CHARACTERS);
  const place = project ? ` in ${oneLine(project, NAME_CHARACTERS)}` : '';
  const hide = credentialHider(session);
  const shown = await Promise.all(open.slice(0, SHOWN_QUESTIONS).map(({ text }) => hide(text)));
  const lines = [
    `${asker}${place} asks:`,
    ...shown.map((text) => `• ${quoteQuestion(text)}`),
    ...(open.length > SHOWN_QUESTIONS ? [`and ${open.length - SHOWN_QUESTIONS} more`] : []),
  ];
  const summary = withoutMentions(lines.join('\n'));
  const url = serverUrl && `${serverUrl.replace(/\/$/, '')}/inbox#${sessionId}`;
  const howToAnswer = url ? `Answer at ${url}` : 'Answer with `askfirst inbox`';
  return {
    text: `${escapeForSlack(summary)}\n${howToAnswer}`,
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    content: `${forDiscord(summary)}\n${howToAnswer}`,
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
    sessionId,
    url,
  };
}
