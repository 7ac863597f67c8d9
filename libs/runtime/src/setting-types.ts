import { homedir } from 'node:os';

/** How a setting's text is read. `parse` gives undefined for a bad value. */
export interface SettingType<Value> {
  accepts: string;
  parse(text: string): Value | undefined;
}

export interface NamedKey {
  name?: string;
  key: string;
}

export const anyText: SettingType<string> = { accepts: 'any text', parse: (text) => text };

/** No shell expands the ~ in an MCP client's configuration. */
export const path: SettingType<string> = {
  accepts: 'a path, in which only ~/ stands for a home folder',
  parse: (text) => (/^~[^\\/]/.test(text) ? undefined : text.replace(/^~/, () => homedir())),
};

/** It goes into a header. */
export const secret: SettingType<string> = {
  accepts: 'printable ASCII, on one line',
  parse: (text) => (/^[ -~]+$/.test(text) ? text : undefined),
};

export function wholeNumber(least: number, most: number): SettingType<number> {
  return {
    accepts: `a whole number from ${least} to ${most}`,
    parse: (text) =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
        ? Number(text)
        : undefined,
  };
}

export function oneOf<const Value extends string>(values: readonly Value[]): SettingType<Value> {
  return {
    accepts: `one of ${values.join(', ')}`,
    parse: (text) => values.find((value) => value === text.toLowerCase()),
  };
}

const pinoLevel = oneOf(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']);

/** Other programs read `LOG_LEVEL` too, and Python's have their own words for two levels. */
export const logLevel: typeof pinoLevel = {
  ...pinoLevel,
  parse: (text) =>
    pinoLevel.parse(text.replace(/^warning$/i, 'warn').replace(/^critical$/i, 'fatal')),
};

export const trueOrFalse: SettingType<boolean> = {
  accepts: 'true or false',
  parse: (text) =>
    /^(true|1)$/i.test(text) ? true : /^(false|0)$/i.test(text) ? false : undefined,
};

export function url(...schemes: string[]): SettingType<string> {
  return {
    accepts: `a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    parse: (text) =>
      URL.canParse(text) && schemes.some((scheme) => text.toLowerCase().startsWith(`${scheme}://`))
        ? text
        : undefined,
  };
}

export const postgresUrl: SettingType<string> = {
  accepts:
    'a URL that starts with postgres:// or postgresql://, with any @ / ? # in its password percent-encoded',
  // An @ past the host means that a password was cut, and errors would show its parts as names.
  parse: (text) =>
    /\/\/[^/?#]*[/?#].*@/.test(text) ? undefined : url('postgres', 'postgresql').parse(text),
};

export const keyList: SettingType<NamedKey[]> = {
  accepts: 'a key of visible ASCII characters, or a comma-separated list of name:key',
  parse(text) {
    const keys = text
      .split(',')
      .map((entry) => entry.trim())
      .filter((entry) => entry !== '')
      .map((entry): NamedKey => {
        const colon = entry.indexOf(':');
        return colon < 1
          ? { key: entry }
          : { name: entry.slice(0, colon).trim(), key: entry.slice(colon + 1).trim() };
      });
    return keys.length > 0 && keys.every(({ key }) => /^[!-~]+$/.test(key)) ? keys : undefined;
  },
};

/** It goes into a URL's path. */
export const botToken: SettingType<string> = {
  accepts: "a bot's token as BotFather gives it, such as 123456:ABC-def",
  parse: (text) => (/^[\w:-]+$/.test(text) ? text : undefined),
};

/** Slack has two, which are easily swapped. */
export function slackToken(start: 'xoxb-' | 'xapp-'): SettingType<string> {
  return {
    accepts: `the token that starts with ${start}`,
    parse: (text) => (text.startsWith(start) && /^[!-~]+$/.test(text) ? text : undefined),
  };
}

export function chatId(pattern: RegExp, accepts: string): SettingType<string> {
  return { accepts, parse: (text) => pattern.exec(text.toUpperCase())?.[0] };
}

export function peopleList(id: SettingType<string>): SettingType<{ name: string; id: string }[]> {
  return {
    accepts: `a comma-separated list of name:id, each with ${id.accepts}`,
    parse(text) {
      const people = keyList
        .parse(text)
        ?.map(({ name = '', key }) => ({ name, id: id.parse(key) ?? '' }));
      return people?.every((person) => person.name && person.id) ? people : undefined;
    },
  };
}

export const oneKey: SettingType<string> = {
  accepts: 'one key of visible ASCII characters, since ASKFIRST_SERVER is set',
  parse(text) {
    const [only, ...others] = keyList.parse(text) ?? [];
    return others.length === 0 ? only?.key : undefined;
  },
};

/** An address copied from the page or an MCP entry would otherwise fail only at the first call. */
export const serverAddress: SettingType<string> = {
  accepts: "the API's address: http:// or https://, with no password, query or /inbox",
  parse: (text) =>
    /[@?#]|\/(inbox|mcp)\/*$/i.test(text) ? undefined : url('http', 'https').parse(text),
};
