import type { InboxSession } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { computed } from '@preact/signals';
import { agentOf, projectOf } from '../text/wording';
import { queue, sessions } from './sessions';

/** Ever fuller names for a project: `api`, `clientA/api`, and so on to its machine. */
function namesOf(session: InboxSession): string[] {
  const { projectDir, projectHost } = session;
  const name = projectOf(session);
  if (!projectDir) return [name];
  const parts = visible(projectDir).split(/[\\/]/).filter(Boolean);
  const paths = parts.map((_, count) => parts.slice(-count - 1).join('/'));
  paths.push(visible(`${projectHost}:${projectDir}`));
  return paths[0] === name ? paths : [name, ...paths.map((path) => `${name} (${path})`)];
}

function countNames(groups: Iterable<string[]>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of [...groups].flat()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** How many projects each name could mean. */
const projectsByName = computed(() => {
  const all = [...sessions.value.values()].map(namesOf);
  return countNames(new Map(all.map((names) => [names.at(-1), names])).values());
});

function seatOf(session: InboxSession): string {
  return JSON.stringify([namesOf(session).at(-1), session.branch, agentOf(session)]);
}

/** How many agents with open questions have the same name, project and branch. */
const agentsBySeat = computed(() => {
  const tagged = queue.value.filter(({ agentTag }) => agentTag);
  return countNames(
    new Map(tagged.map((one) => [one.agentTag + seatOf(one), [seatOf(one)]])).values(),
  );
});

/** The shortest name that tells a session's project from the others on the page. */
export function distinctProject(session: InboxSession): string {
  const names = namesOf(session);
  return names.find((name) => (projectsByName.value.get(name) ?? 1) === 1) ?? names.at(-1) ?? '';
}

export function distinctAgent(session: InboxSession): string {
  const hasTwin = session.agentTag && (agentsBySeat.value.get(seatOf(session)) ?? 0) > 1;
  return hasTwin ? `${agentOf(session)} #${session.agentTag}` : agentOf(session);
}

export function originOf(session: InboxSession): string {
  return `${distinctProject(session)} · ${distinctAgent(session)}`;
}
