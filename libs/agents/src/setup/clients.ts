import { homedir } from 'node:os';
import { join } from 'node:path';
import { CLIENTS } from '../known-clients';
import type { Format, Path, Table } from './formats/format';
import { json } from './formats/json';
import { toml } from './formats/toml';
import type { ClientSetup, EntryLayout, Folders, Rules } from './types';

/** How a client writes a server's entry. */
export interface Dialect extends EntryLayout {
  title: string;
  format: Format;
  serversAt(config: Table): Path;
}

/** A client's set-up on this machine, with the defaults filled in. */
export interface Client extends Dialect, Omit<ClientSetup, keyof Dialect> {
  name: string;
  shortName?: string;
  grantsPermissions: boolean;
}

/** The form that most clients share. */
export const ANY_CLIENT: Dialect = {
  title: 'your client',
  format: json,
  serversAt: () => ['mcpServers'],
};

function userFolders(): Folders {
  const { env, platform } = process;
  const home = homedir();
  const xdgConfig = env.XDG_CONFIG_HOME || join(home, '.config');
  const applications =
    platform === 'win32'
      ? env.APPDATA || join(home, 'AppData/Roaming')
      : platform === 'darwin'
        ? join(home, 'Library/Application Support')
        : xdgConfig;
  return { home, xdgConfig, applications };
}

export function listClients(): Client[] {
  const folders = userFolders();
  return Object.entries(CLIENTS).map(([name, { title, shortName, hooks, setup }]) => {
    const { format = 'json', ...rest } = setup(folders);
    return {
      ...ANY_CLIENT,
      ...rest,
      name,
      title,
      shortName,
      grantsPermissions: hooks?.grantsPermissions === true,
      format: { json, toml }[format],
    };
  });
}

/** Takes `vscode`, `vs-code` and "VS Code" alike. */
export function findClient(given: string): Client | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const wanted = letters(given);
  return listClients().find(({ name, shortName }) => [letters(name), shortName].includes(wanted));
}

export function rulesOf({ rules }: Client, config: Table): Rules {
  return typeof rules === 'function' ? rules(config) : rules;
}
