import { join } from 'node:path';
import type { CodingClient } from '../client';

/** It has hooks, but one that crashes denies the call, and they fire for allowed calls too. */
export const copilotCli: CodingClient = {
  title: 'Copilot CLI',
  shortName: 'copilot',

  setup({ home }) {
    const folder = process.env.COPILOT_HOME || join(home, '.copilot');
    return {
      file: join(folder, 'mcp-config.json'),
      type: 'local',
      defaults: { tools: ['*'] },
      timeout: { key: 'timeout', perSecond: 1000 },
      rules: { file: join(folder, 'copilot-instructions.md') },
      allow: {
        byHand:
          'Copilot CLI keeps approvals for each project. Allow the tools when it asks, or start it with --allow-tool askfirst.',
      },
    };
  },
};
