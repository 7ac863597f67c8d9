import { join } from 'node:path';
import type { CodingClient } from '../client';

export const windsurf: CodingClient = {
  title: 'Windsurf',

  setup({ home }) {
    const folder = join(home, '.codeium/windsurf');
    return {
      file: join(folder, 'mcp_config.json'),
      caveat: "This file is for the Cascade agent. For Devin Desktop's other agents, use --print.",
      rules: { file: join(folder, 'memories/global_rules.md') },
      allow: { byHand: 'Windsurf documents no setting for approvals, so none was made.' },
    };
  },
};
