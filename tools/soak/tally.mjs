/**
 * Holds what the agents received against what the people gave and the store has.
 * @param {import('./load.mjs').Load} load
 * @param {import('./chats.mjs').Chat[]} chats
 * @param {import('@askfirst/protocol').Session[]} stored
 * @returns {Record<string, string[]>} Session ids, by what went wrong with them.
 */
export function findFailures({ acknowledged, received }, chats, stored) {
  const conversationOf = new Map(stored.map((one) => [one.sessionId, one.conversation]));
  const deliveries = [
    ...[...received].map(([sessionId, got]) => ({ sessionId, ...got, isOwn: true })),
    ...chats.flatMap(({ heard, asked, conversationId }) =>
      heard.map(({ sessionId, answer }) => {
        const owner = conversationOf.get(sessionId);
        return {
          sessionId,
          answer,
          question: asked.get(sessionId),
          isOwn:
            (conversationId ? owner?.id === conversationId : owner?.process !== undefined) &&
            chats.filter((chat) => chat.asked.has(sessionId)).length === 1,
        };
      }),
    ),
  ];
  const delivered = new Set(deliveries.map(({ sessionId }) => sessionId));
  const asked = new Set([...received.keys(), ...chats.flatMap((chat) => [...chat.asked.keys()])]);
  return {
    lost: [...acknowledged.keys()].filter((id) => !delivered.has(id)),
    misdelivered: deliveries
      .filter(({ sessionId, question, answer, isOwn }) => {
        const given = acknowledged.get(sessionId);
        return !isOwn || !given || given.question !== question || given.answer !== answer;
      })
      .map(({ sessionId }) => sessionId),
    'asked twice': [...conversationOf.keys()].filter((id) => !asked.has(id)),
    'told twice as new': chats.flatMap(({ heard }) =>
      heard
        .filter(({ repeat }) => !repeat)
        .map(({ sessionId }) => sessionId)
        .filter((id, index, all) => all.indexOf(id) < index),
    ),
  };
}
