import { openQuestionIds, type Session } from '@askfirst/protocol';

// Escaped, all of these together stay under Discord's 2,000 characters.
const SHOWN_QUESTIONS = 3;
const QUESTION_CHARACTERS = 160;
const NAME_CHARACTERS = 60;
const DISCORD_SUPPRESS_EMBEDS = 4;
const ZERO_WIDTH_SPACE = '\u200b';

/** One line, in which no `@name` is a mention, whatever chat program shows it. */
function excerpt(text: string, length: number): string {
  const line = text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  // The cut may fall inside a surrogate pair.
  const cut = line.length > length ? `${line.slice(0, length)}…` : line;
  return cut.replace(/\p{Surrogate}/gu, '').replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
}

/** Slack's mentions and labelled links are all in angle brackets. */
function forSlack(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function forDiscord(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#]/g, '\\$&');
}

/**
 * JSON that Slack (`text`) and Discord (`content`) both take. It holds the start of the open
 * questions, and never their details or an answer.
 */
export function webhookMessage(session: Session, serverUrl: string | undefined): object {
  const { sessionId, askedBy, client, project } = session;
  const openIds = openQuestionIds(session);
  const open = session.questions.filter(({ id }) => openIds.includes(id));
  const asker = excerpt(askedBy ?? client ?? 'An agent', NAME_CHARACTERS);
  const place = project ? ` in ${excerpt(project, NAME_CHARACTERS)}` : '';
  const summary = [
    `${asker}${place} asks:`,
    ...open.slice(0, SHOWN_QUESTIONS).map(({ text }) => `• ${excerpt(text, QUESTION_CHARACTERS)}`),
    ...(open.length > SHOWN_QUESTIONS ? [`and ${open.length - SHOWN_QUESTIONS} more`] : []),
  ].join('\n');
  const url = serverUrl && `${serverUrl.replace(/\/$/, '')}/inbox#${sessionId}`;
  const howToAnswer = url ? `Answer at ${url}` : 'Answer with `askfirst inbox`';
  return {
    text: `${forSlack(summary)}\n${howToAnswer}`,
    unfurl_links: false,
    unfurl_media: false,
    content: `${forDiscord(summary)}\n${howToAnswer}`,
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
    sessionId,
    url,
  };
}
