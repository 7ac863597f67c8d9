// Asks a person a question, and waits for as long as they take.
const url = process.env.ASKFIRST_URL ?? 'http://localhost:3000';

async function post(path, body) {
  const response = await fetch(url + path, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${process.env.MCP_API_KEY}`,
      'content-type': 'application/json',
    },
    body: JSON.stringify(body),
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

let outcome = await post('/api/ask', {
  project: 'shop',
  questions: [
    { text: 'Which database?', options: ['PostgreSQL', 'SQLite'], recommended: 'SQLite' },
  ],
});
console.log(`Answer at ${url}/inbox`);
while (outcome.status === 'pending') {
  outcome = await post('/api/wait', { sessionId: outcome.sessionId });
}
console.log(outcome.status, outcome.answers[0]?.answer);
