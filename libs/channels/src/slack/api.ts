// The Web API, with its failures as faults. Retries and waiting are the reconciler's.
import {
  type Logger,
  LogLevel,
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebAPIRequestError,
  WebClient,
  type WebClientOptions,
} from '@slack/web-api';
import { ChannelFault, networkFault, REQUEST_MS } from '../fault';

const BAD_TOKEN = /^(invalid_auth|not_authed|token_\w+|account_inactive|not_allowed_token_type)$/;
const BAD_CONTENT = /^(invalid_(blocks|arg)|msg_|too_many_|file_|storage_|missing_scope|posting_)/;

const ignore = (): void => undefined;
/** The SDK's own would write payloads to stdout, which in the stdio server is the protocol. */
export const SILENT: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

export function clientOptions(address: string): WebClientOptions {
  return {
    slackApiUrl: address,
    logger: SILENT,
    // The SDK would repeat a post after a reset, and wait out a rate limit unseen.
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    timeout: REQUEST_MS,
  };
}

export function toFault(error: unknown, tokenSetting: string): ChannelFault {
  if (error instanceof WebAPIRateLimitedError)
    return new ChannelFault('outage', 'status 429', error.retryAfter);
  if (error instanceof WebAPIRequestError) return networkFault(error.original);
  if (error instanceof WebAPIHTTPError)
    return new ChannelFault(
      error.statusCode === 413 ? 'refused' : 'outage',
      `status ${error.statusCode}`,
    );
  if (!(error instanceof WebAPIPlatformError))
    return new ChannelFault('outage', 'no reply of the Web API');
  // A proxy's page arrives here too, as the error's name.
  const code = /^\w{1,60}$/.exec(error.data.error)?.[0] ?? 'no reply of the Web API';
  if (BAD_TOKEN.test(code))
    return new ChannelFault('outage', `${tokenSetting} was refused (${code})`);
  return new ChannelFault(BAD_CONTENT.test(code) ? 'refused' : 'outage', code);
}

export type WebApi = <Result>(request: (client: WebClient) => Promise<Result>) => Promise<Result>;

export function webApi(token: string, tokenSetting: string, address: string): WebApi {
  const client = new WebClient(token, clientOptions(address));
  return (request) =>
    request(client).catch((error: unknown) => Promise.reject(toFault(error, tokenSetting)));
}
