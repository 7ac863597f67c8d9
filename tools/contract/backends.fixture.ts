import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadProjects, loadSettings, openRuntime } from '@askfirst/runtime';
import {
  AGENT_KEY,
  createSandbox,
  findPostgres,
  INBOX_KEY,
  onCleanUp,
  scratchFolder,
  startApi,
  startPostgres,
  WORKSPACE,
} from '@askfirst/testing';

const built = (name: string) =>
  import(pathToFileURL(join(WORKSPACE, 'dist/libs', name, 'index.js')).href);

async function local(databaseUrl?: string) {
  process.env.ASKFIRST_HOME = scratchFolder();
  // Two connections, as an agent and a person have.
  const open = () => openRuntime({ ...loadSettings(), databaseUrl });
  const [agents, people] = [await open(), await open()];
  [agents, people].forEach(({ close }) => onCleanUp(close));
  return { agent: agents.agent, person: people.person };
}

/** Each gives the two clients of one empty inbox. */
export const BACKENDS: Record<string, () => Promise<any>> = {
  SQLite: () => local(),
  ...(findPostgres() && {
    async PostgreSQL() {
      const postgres = await startPostgres();
      onCleanUp(postgres.remove);
      return local(await postgres.createDatabase());
    },
  }),
  async HTTP() {
    const { url } = await startApi(createSandbox({ ASKFIRST_RATE_LIMIT: '0' }));
    const { createAgentClient, createPersonClient } = await built('client');
    const { inProject } = await built('sessions');
    const machine = { projects: await loadProjects() };
    return {
      agent: inProject(createAgentClient({ url, key: AGENT_KEY }), machine),
      person: createPersonClient({ url, key: INBOX_KEY }),
    };
  },
};
