import { join } from 'node:path';
import type { CodingClient } from '../client';

export const claudeDesktop: CodingClient = {
  title: 'Claude Desktop',

  setup: ({ applications }) => ({
    file: join(applications, 'Claude/claude_desktop_config.json'),
    isPlainJson: true,
    rules: {
      byHand: "Claude Desktop has no rules file. Paste these into a project's instructions",
    },
    allow: { byHand: 'Claude Desktop has no file for approvals. Allow each tool when it asks.' },
  }),
};
