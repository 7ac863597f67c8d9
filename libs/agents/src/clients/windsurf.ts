import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CodingClient } from '../client';

export const windsurf: CodingClient = {
  title: 'Windsurf',

  setup({ home, xdgConfig, applications }) {
    const folder = join(home, '.codeium/windsurf');
    const formerFile = join(folder, 'mcp_config.json');
    // It has this folder since it became Devin Desktop.
    const newer = join(process.platform === 'win32' ? applications : xdgConfig, 'devin');
    const caveat = `Devin Desktop, as Windsurf is now called, reads ${newer} instead. Run setup again once that exists.`;
    return {
      ...(existsSync(newer)
        ? { file: join(newer, 'mcp_config.json'), formerFile }
        : { file: formerFile, caveat }),
      rules: { file: join(folder, 'memories/global_rules.md'), limit: 6000 },
      allow: { byHand: 'Windsurf documents no setting for approvals, so none was made.' },
    };
  },
};
