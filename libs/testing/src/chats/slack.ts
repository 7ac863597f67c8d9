import type { ChatService } from './chat';
import { readFields, Refusal, sendJson, Service } from './service';
import { SlackApp } from './slack-app';
import { type SlackPerson, slackPerson } from './slack-person';
import { APP, type DisconnectReason } from './slack-sockets';

export const SLACK_BOT_TOKEN = 'xoxb-bot-token-for-tests';
export const SLACK_APP_TOKEN = `xapp-1-${APP}-app-token-for-tests`;

export interface Slack extends ChatService {
  ada: SlackPerson;
  stranger: SlackPerson;
  /** One more person, of the app's workspace unless another is named. */
  person(id: string, team?: string): SlackPerson;
  /** Tells each open socket to go. */
  disconnect(reason: DisconnectReason): void;
  /** Lowers the limit on the text of a message's blocks. */
  limitText(characters: number): void;
  /** As for an app without the files' scopes: uploads fail, and downloads give the sign-in page. */
  denyFiles(): void;
  /** The addresses that it hands out, such as the socket's, start with this one. */
  serveAt(url: string): void;
}

/** A stand-in for the Web API and Socket Mode, with one app in one workspace. */
export async function startSlack(): Promise<Slack> {
  const service = new Service();
  const app = new SlackApp(service);
  let deniesFiles = false;
  await service.listen(async (request, response) => {
    const [, folder, name = ''] = /^\/([^/]*)\/([^?]*)/.exec(request.url ?? '') ?? [];
    const fields = await readFields(request, ['blocks', 'view', 'files']);
    const token = request.headers.authorization?.replace('Bearer ', '');
    const file = app.files.get(name);
    if (folder === 'upload' && file) {
      const blob: Blob = Object.values(fields).find((value) => typeof value === 'object');
      file.bytes = Buffer.from(await blob.arrayBuffer());
      return response.end(`OK - ${file.bytes.length}`);
    }
    if (folder === 'files-pri') {
      const bytes = token === SLACK_BOT_TOKEN && !deniesFiles ? file?.bytes : undefined;
      response.setHeader('content-type', bytes ? 'image/png' : 'text/html');
      return response.end(bytes ?? '<!DOCTYPE html><title>Sign in | Slack</title>');
    }
    if (folder !== 'api') return response.writeHead(404).end();

    const result = await service.attempt(name, () => {
      const refuse = (reason: string): Refusal => new Refusal(reason, { isExcused: true });
      const isForSocket = name === 'apps.connections.open';
      const given = isForSocket ? token : (token ?? fields.token);
      if (!given) throw refuse('not_authed');
      if (service.isRevoked || ![SLACK_APP_TOKEN, SLACK_BOT_TOKEN].includes(given))
        throw refuse('invalid_auth');
      if (isForSocket !== (given === SLACK_APP_TOKEN)) throw refuse('not_allowed_token_type');
      if (deniesFiles && name.startsWith('files.')) throw refuse('missing_scope');
      return app.call(name, fields, response);
    });
    if (!(result instanceof Refusal))
      return sendJson(response, 200, { ok: true, ...(result as object) });
    if (!result.retryAfter)
      return sendJson(response, 200, { ok: false, error: result.message.split(':')[0] });
    response.setHeader('retry-after', result.retryAfter);
    return sendJson(response, 429, { ok: false, error: 'ratelimited' });
  });
  const person: Slack['person'] = (id, team) => slackPerson(service, app, id, team);
  const ada = person('U0ADA');
  return {
    ...service.controls(),
    env: {
      ASKFIRST_SLACK_API: `${service.url}/api/`,
      ASKFIRST_SLACK_BOT_TOKEN: SLACK_BOT_TOKEN,
      ASKFIRST_SLACK_APP_TOKEN: SLACK_APP_TOKEN,
      ASKFIRST_SLACK_USERS: `ada:${ada.id}`,
    },
    tokens: [SLACK_BOT_TOKEN, SLACK_APP_TOKEN],
    ada,
    stranger: person('U0SAM'),
    person,
    listeners: () => app.sockets.count,
    replay: () => app.sockets.replay(),
    disconnect: (reason) => app.sockets.disconnect(reason),
    limitText: (characters) => void (app.textLimit = characters),
    serveAt: (url) => void (service.url = url),
    denyFiles: () => void (deniesFiles = true),
  };
}
