import { join } from 'node:path';
import type { CodingClient } from '../client';

export const vsCode: CodingClient = {
  title: 'VS Code',
  conversationKey: 'vscode.conversationId',
  shortName: 'code',

  setup: ({ home, applications }) => ({
    file: join(applications, 'Code/User/mcp.json'),
    serversAt: () => ['servers'],
    type: 'stdio',
    rules: {
      file: join(home, '.copilot/instructions/askfirst.instructions.md'),
      preamble: "---\napplyTo: '**'\n---",
    },
    allow: {
      byHand: "VS Code has no setting that approves one server's tools. Allow them when it asks.",
    },
  }),
};
