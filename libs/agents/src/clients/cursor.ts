import { join } from 'node:path';
import type { CodingClient } from '../client';
import { withApproval } from '../setup/formats/format';

export const cursor: CodingClient = {
  title: 'Cursor',

  setup: ({ home }) => ({
    file: join(home, '.cursor/mcp.json'),
    rules: { byHand: 'Cursor keeps user rules in its settings. Paste these under Rules there' },
    allow: {
      file: join(home, '.cursor/permissions.json'),
      approve: ({ mcpAllowlist }) => ({
        wanted: { mcpAllowlist: withApproval(mcpAllowlist, 'askfirst:*') },
        note: mcpAllowlist
          ? undefined
          : "mcpAllowlist in permissions.json replaces the MCP allowlist in Cursor's settings. Copy any entries that you have there into the file.",
      }),
    },
  }),
};
