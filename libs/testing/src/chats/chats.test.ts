import { once } from 'node:events';
import { WebSocket } from 'ws';
import { cleanUp } from '../sandbox';
import { until } from '../until';
import { SLACK_APP_TOKEN, SLACK_BOT_TOKEN, startSlack } from './slack';
import { startTelegram, TELEGRAM_TOKEN } from './telegram';

afterEach(cleanUp);

async function post(url: string, body: object, token = ''): Promise<any> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, ...((await response.json()) as object) };
}

describe('Telegram', () => {
  async function setUp() {
    const chat = await startTelegram();
    const call = (method: string, body = {}) =>
      post(`${chat.url}/bot${TELEGRAM_TOKEN}/${method}`, { chat_id: chat.ada.id, ...body });
    return { chat, call };
  }
  const keyboard = (data: string) => ({
    inline_keyboard: [[{ text: 'Yes', callback_data: data }]],
  });

  test.each([
    [{ text: 'x'.repeat(4097) }, 'too long'],
    [{ text: ' \n' }, 'empty'],
    [{ text: '😀', entities: [{ type: 'code', offset: 0, length: 1 }] }, 'UTF-16'],
    [{ text: 'x', reply_markup: keyboard('é'.repeat(33)) }, 'BUTTON_DATA_INVALID'],
    [{ text: 'x', chat_id: 6006 }, "can't initiate"],
  ])('refuses a bad message (%#)', async (body, reason) => {
    const { call } = await setUp();
    expect((await call('sendMessage', body)).description).toContain(reason);
  });

  test('cleans text, links what is not code, and limits the rate', async () => {
    const { chat, call } = await setUp();
    const entities = [{ type: 'code', offset: 0, length: 6 }];
    const message = { text: '@quiet\t@loud\u202e /start ', entities };
    const { message_id } = (await call('sendMessage', message)).result;
    expect(chat.ada.messages()).toMatchObject([{ text: '@quiet @loud /start' }]);
    expect(chat.notified).toEqual(['@loud']);
    const edit = () => call('editMessageText', { message_id, ...message });
    expect((await edit()).description).toContain('not modified');
    const replies = await Promise.all([edit(), edit(), edit(), edit()]);
    expect(replies.find(({ status }) => status === 429).parameters.retry_after).toBeGreaterThan(0);
    expect(chat.violations[0]).toContain('Too Many Requests');
  });

  test('repeats updates until they are confirmed or expire, and ends the older poll', async () => {
    const { chat, call } = await setUp();
    const older = call('getUpdates', { timeout: 50 });
    await until(chat.listeners);
    const newer = call('getUpdates', { timeout: 50 });
    expect((await older).status).toBe(409);
    chat.ada.write('one');
    const [{ update_id: id }] = (await newer).result;
    expect((await call('getUpdates', { offset: id + 99 })).result).toHaveLength(1);
    expect((await call('getUpdates', { offset: id + 1 })).result).toEqual([]);

    await call('sendMessage', { text: 'Go?', reply_markup: keyboard('y') });
    const tapped = chat.ada.tap(await chat.ada.untilMessage('Go?'), 'Yes');
    const [{ callback_query: tap }] = (await call('getUpdates')).result;
    chat.passTime(151);
    expect((await call('getUpdates')).result).toEqual([]);
    const late = await call('answerCallbackQuery', { callback_query_id: tap.id });
    expect(late.description).toContain('too old');
    await tapped;
  });

  test('can lose a reply, and go down', async () => {
    const { chat, call } = await setUp();
    chat.loseNextReply();
    await expect(call('sendMessage', { text: 'Made' })).rejects.toThrow();
    expect(chat.ada.messages()).toHaveLength(1);
    chat.setDown(true);
    await expect(call('getMe')).rejects.toThrow();
  });
});

describe('Slack', () => {
  async function setUp() {
    const chat = await startSlack();
    const call = (method: string, body = {}, token = SLACK_BOT_TOKEN) =>
      post(`${chat.url}/api/${method}`, { channel: chat.ada.id, ...body }, token);
    async function connect() {
      const socket = new WebSocket((await call('apps.connections.open', {}, SLACK_APP_TOKEN)).url);
      const got: any[] = [];
      socket.on('message', (data) => got.push(JSON.parse(data.toString())));
      await once(socket, 'message');
      return { socket, got };
    }
    return { chat, call, connect };
  }
  const plain = (text: string) => ({ type: 'plain_text', text });
  const section = (length: number) => ({ type: 'section', text: plain('x'.repeat(length)) });
  const button = (label: string) => ({
    type: 'actions',
    elements: [{ type: 'button', text: plain(label) }],
  });

  test.each([
    [[section(3001)], 'invalid_blocks'],
    [[button('x'.repeat(76))], 'invalid_blocks'],
    [Array(51).fill(section(1)), 'invalid_blocks'],
    [Array(5).fill(section(3000)), 'msg_blocks_too_long'],
  ])('refuses bad blocks (%#)', async (blocks, error) => {
    const { call } = await setUp();
    expect(await call('chat.postMessage', { blocks })).toEqual({ status: 200, ok: false, error });
  });

  test('formats mrkdwn, notifies, and limits the rate', async () => {
    const { chat, call } = await setUp();
    const blocks = [{ type: 'section', text: { type: 'mrkdwn', text: '*a* &lt; @here' } }];
    await call('chat.postMessage', { text: '<!channel>', blocks });
    expect(chat.ada.messages()).toMatchObject([{ text: 'a < @here' }]);
    expect(chat.notified).toEqual(['@here', '!channel']);
    const burst = [1, 2, 3, 4].map(() => call('chat.postMessage', { text: 'x' }));
    expect((await Promise.all(burst)).map(({ status }) => status)).toContain(429);
  });

  test('retries an event, escapes typed text, and guards files', async () => {
    const { chat, call, connect } = await setUp();
    await call('chat.postMessage', { text: 'Go?' });
    const { got } = await connect();
    chat.ada.reply(await chat.ada.untilMessage('Go?'), 'a < http://b.test', [Buffer.from('png')]);
    const replies = () => got.filter(({ payload }) => payload?.event.files);
    await until(() => replies().length);
    chat.passTime(4);
    const { payload, retry_attempt: attempt } = await until(() => replies()[1]);
    expect([attempt, payload.event.text]).toEqual([1, 'a &lt; <http://b.test>']);
    expect(await (await fetch(payload.event.files[0].url_private)).text()).toContain('Sign in');
  });

  test('a trigger works once and briefly, and a tap must be acknowledged', async () => {
    const { chat, call, connect } = await setUp();
    await call('chat.postMessage', { blocks: [section(1), button('Go')] });
    const { got } = await connect();
    const card = await chat.ada.untilMessage('x');
    const taps = Promise.allSettled([chat.ada.tap(card, 'Go'), chat.ada.tap(card, 'Go')]);
    const triggers = () => got.flatMap(({ payload }) => payload?.trigger_id ?? []);
    await until(() => triggers().length === 2);
    const view = { type: 'modal', title: plain('Title'), blocks: [section(1)] };
    const open = (place: number) => call('views.open', { trigger_id: triggers()[place], view });
    expect((await open(0)).ok).toBe(true);
    expect((await open(0)).error).toBe('exchanged_trigger_id');
    chat.passTime(4);
    expect((await open(1)).error).toBe('expired_trigger_id');
    expect(await taps).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  });

  test('takes ten sockets', async () => {
    const { connect } = await setUp();
    for (let count = 0; count < 10; count++) expect((await connect()).got[0].type).toBe('hello');
    expect((await connect()).got[0].reason).toBe('too_many_websockets');
  });
});
