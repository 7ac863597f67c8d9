import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CodingClient } from '../client';

const CONFIG = 'Claude/claude_desktop_config.json';

/** Windows gives an app from its Store a private copy of the user's folders. */
function storeAppFolder(): string | undefined {
  const { LOCALAPPDATA } = process.env;
  const app = LOCALAPPDATA && join(LOCALAPPDATA, 'Packages/Claude_pzs8sxrjxfjjc');
  return app && existsSync(app) ? join(app, 'LocalCache/Roaming') : undefined;
}

export const claudeDesktop: CodingClient = {
  title: 'Claude Desktop',

  setup({ applications }) {
    const [usual, storeApp] = [join(applications, CONFIG), storeAppFolder()];
    const own = storeApp && join(storeApp, CONFIG);
    // Until it has a copy of its own it reads the usual file, which a new copy would hide.
    const hasOwn = own && (existsSync(own) || !existsSync(usual));
    return {
      ...(hasOwn ? { file: own, formerFile: usual } : { file: usual }),
      isPlainJson: true,
      rules: {
        byHand: "Claude Desktop has no rules file. Paste these into a project's instructions",
      },
      allow: { byHand: 'Claude Desktop has no file for approvals. Allow each tool when it asks.' },
    };
  },
};
