// The settings.json of Gemini CLI, which its fork Qwen Code has kept.
import { join, resolve } from 'node:path';
import { type Table, valueAt } from './formats/format';
import type { ClientSetup } from './types';

function namesAt(config: Table, ...path: string[]): string[] {
  return [valueAt(config, path)].flat().filter((name) => typeof name === 'string');
}

export function geminiSettings(folder: string, rulesName: string): ClientSetup {
  const file = join(folder, 'settings.json');
  // An empty list is no limit, so a first name in it would shut out every other server.
  const isLeftOut = (allowed: string[]): boolean =>
    allowed.length > 0 && !allowed.includes('askfirst');
  return {
    file,
    timeout: { key: 'timeout', perSecond: 1000 },
    admit(config) {
      const allowed = namesAt(config, 'mcp', 'allowed');
      return isLeftOut(allowed) ? { mcp: { allowed: [...allowed, 'askfirst'] } } : {};
    },
    obstacles: (config) => [
      ...(isLeftOut(namesAt(config, 'mcp', 'allowed'))
        ? [{ message: `mcp.allowed in ${file} leaves askfirst out.`, fix: 'Add it there.' }]
        : []),
      ...(namesAt(config, 'mcp', 'excluded').includes('askfirst')
        ? [{ message: `mcp.excluded in ${file} shuts askfirst out.`, fix: 'Remove it there.' }]
        : []),
    ],
    rules(config) {
      const names = namesAt(config, 'context', 'fileName');
      return {
        file: resolve(folder, names.includes(rulesName) ? rulesName : names[0] || rulesName),
      };
    },
    allow: { inEntry: { trust: true } },
  };
}
