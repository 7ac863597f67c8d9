// The Bot API. Every URL holds the token, so no error leaves this file with more than its cause.
import type { ApiMethods, ApiResponse } from '@grammyjs/types';
import { ChannelFault, networkFault, REQUEST_MS, TRANSFER_MS } from '../fault';

type Methods = ApiMethods<File>;
type Arguments<Name extends keyof Methods> = Parameters<Methods[Name]>[0];

export interface BotApi {
  call<Name extends keyof Methods>(
    name: Name,
    given: Arguments<Name>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Methods[Name]>>;
  download(path: string): Promise<Buffer>;
}

function toBody(given: object): RequestInit {
  const entries = Object.entries(given);
  if (!entries.some(([, value]) => value instanceof File))
    return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(given) };
  const body = new FormData();
  for (const [name, value] of entries) {
    body.set(
      name,
      value instanceof File || typeof value === 'string' ? value : JSON.stringify(value),
    );
  }
  return { body };
}

export function botApi(token: string, address = 'https://api.telegram.org'): BotApi {
  const base = address.replace(/\/+$/, '');

  async function request(path: string, init: RequestInit): Promise<[Response, Buffer]> {
    try {
      const response = await fetch(`${base}/${path}`, { ...init, redirect: 'manual' });
      return [response, Buffer.from(await response.arrayBuffer())];
    } catch (error) {
      throw networkFault(error);
    }
  }

  function faultOf(status: number, description = '', retryAfter?: number): ChannelFault {
    const cause = [401, 404].includes(status)
      ? 'ASKFIRST_TELEGRAM_TOKEN was refused'
      : description.replaceAll(token, '…') || 'no reply of the Bot API';
    const isRefused = [400, 413].includes(status) && !/chat not found/i.test(description);
    return new ChannelFault(isRefused ? 'refused' : 'outage', `${cause} (${status})`, retryAfter);
  }

  return {
    async call(name, given, signal = AbortSignal.timeout(REQUEST_MS)) {
      const init = { method: 'POST', signal, ...toBody(given ?? {}) };
      const [{ status }, body] = await request(`bot${token}/${name}`, init);
      const reply = (await new Response(body).json().catch(() => undefined)) as
        ApiResponse<ReturnType<Methods[typeof name]>> | undefined;
      if (reply?.ok) return reply.result;
      throw faultOf(status, reply?.description, reply?.parameters?.retry_after);
    },

    async download(path) {
      const signal = AbortSignal.timeout(TRANSFER_MS);
      const [{ ok, status }, body] = await request(`file/bot${token}/${path}`, { signal });
      if (ok) return body;
      throw new ChannelFault(status < 500 ? 'refused' : 'outage', `status ${status}`);
    },
  };
}
