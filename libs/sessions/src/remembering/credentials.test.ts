import { hash } from 'node:crypto';
import { holdsCredential } from './credentials';

// Made here, so that no scanner takes this file for a leak.
const random = (length: number, seed = '') =>
  hash('sha512', seed + length, 'base64')
    .replace(/\W/g, '')
    .slice(0, length);

test.each([
  ['Anything else?', `Use ghp_${random(36)}`],
  ['Anything else?', `sk-${random(48)}`],
  ['Anything else?', `sk_live_${random(24)}`],
  ['Anything else?', `eyJ${random(30)}.eyJ${random(40)}.${random(43)}`],
  ['Which database?', ['postgres://app:', 'winter-2031@db.internal/shop'].join('')],
  ['Which account?', 'admin, and the password is hunter22'],
  ['Which settings?', 'API_KEY=0f3a9c77e1'],
  ['What is the admin password?', 'hunter22'],
  ['Which API key should I use?', hash('md5', 'key')],
  ['What is the admin password?', 'correct horse battery staple'],
  ["What's the PIN for the test card?", '4821'],
  ['Paste the signing secret', 'It is swordfish, I think'],
  ['db-password', 'swordfish'],
  ['Which settings?', 'DB_PASSWORD=swordfish'],
  ['Which settings?', `SECRET_KEY = "${hash('md5', 'key')}"`],
  ['Which header?', `Authorization: Bearer ${hash('md5', 'key')}`],
  [`Is gsk_${random(52)} for staging?`, 'For production'],
])('%s %s is a credential', async (question, answer) => {
  expect(await holdsCredential({ question, answer })).toBe(true);
});

test('a credential in a note counts', async () => {
  const note = `gsk_${random(52)}`;
  expect(await holdsCredential({ question: 'Which host?', answer: 'Groq', note })).toBe(true);
});

test.each([
  ['Which password hashing?', 'argon2id'],
  ['How do people reset their password?', 'By a link'],
  ['What is the rule for a password?', 'Twelve letters'],
  ['What is the admin password?', 'It is in the vault'],
  ['What happens if the password is forgotten?', 'A link is sent'],
  ['Which rules?', 'A password is required'],
  ['Which settings?', 'API_KEY=$STRIPE_KEY'],
  ['Which token should I use?', 'The one in .env'],
  ['Which API key should I use?', '$STRIPE_KEY'],
  ['Which API key should I use?', 'STRIPE_TEST_KEY'],
  ['Which commit?', hash('sha1', 'commit')],
  ['Which class?', 'OAuth2AuthorizationCodeGrantHandler'],
  ['Which database?', 'postgres://localhost:5432/shop'],
  ['Which id?', '3f2504e0-4f89-41d3-9a0c-0305e82c3301'],
  ['Which cipher?', 'TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384'],
])('%s %s is none', async (question, answer) => {
  expect(await holdsCredential({ question, answer })).toBe(false);
});
