import type { InboxSession } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { computed, type ReadonlySignal } from '@preact/signals';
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

/** The names in more than one group. By way of a string, so that rows are drawn again only if they change. */
function sharedNames(groupsOf: () => Iterable<string[]>): ReadonlySignal<Set<string>> {
  const listed = computed(() => {
    const [seen, shared] = [new Set<string>(), new Set<string>()];
    for (const name of [...groupsOf()].flat()) (seen.has(name) ? shared : seen).add(name);
    return JSON.stringify([...shared].sort());
  });
  return computed(() => new Set<string>(JSON.parse(listed.value)));
}

/** The names that could mean more than one project. */
const ambiguousNames = sharedNames(() => {
  const all = [...sessions.value.values()].map(namesOf);
  return new Map(all.map((names) => [names.at(-1), names])).values();
});

function seatOf(session: InboxSession): string {
  return JSON.stringify([namesOf(session).at(-1), session.branch, agentOf(session)]);
}

/** Where several agents with open questions have the same name, project and branch. */
const sharedSeats = sharedNames(() => {
  const tagged = queue.value.filter(({ agentTag }) => agentTag);
  return new Map(tagged.map((one) => [one.agentTag + seatOf(one), [seatOf(one)]])).values();
});

/** The shortest name that tells a session's project from the others on the page. */
export function distinctProject(session: InboxSession): string {
  const names = namesOf(session);
  return names.find((name) => !ambiguousNames.value.has(name)) ?? names.at(-1) ?? '';
}

export function distinctAgent(session: InboxSession): string {
  const hasTwin = session.agentTag && sharedSeats.value.has(seatOf(session));
  return hasTwin ? `${agentOf(session)} #${session.agentTag}` : agentOf(session);
}

export function originOf(session: InboxSession): string {
  return `${distinctProject(session)} · ${distinctAgent(session)}`;
}
