// The part of an agent's call that must run where the repository is, wherever the inbox may be.
import {
  type AgentClient,
  type Ask,
  type Caller,
  type Decision,
  DECISION_EVIDENCE,
  type Delivery,
  LIMITS,
  messageOf,
  type RoundOrder,
} from '@askfirst/protocol';
import { toTitledQuestions } from './asking/ask-request';
import { locate } from './asking/origin';
import { notRemembered } from './remembering/changes';
import { applyChange, recall } from './remembering/in-file';
import { fittingDecisions } from './remembering/matching';
import { decisionsAsFacts, standingOf } from './remembering/telling';
import type { Machine } from './types';

export interface AgentInProject extends AgentClient {
  /** The caller with its project found, for several calls that then need not look again. */
  locate(caller: Caller): Promise<Caller>;
  /** The project's decisions that hold for any task, the latest first. */
  standingDecisions(caller: Caller): Promise<Decision[]>;
}

async function withKnowledge(
  machine: Machine,
  order: RoundOrder,
  { projectDir }: Caller,
): Promise<RoundOrder> {
  if (projectDir === undefined || !machine.projects) return order;
  const [found, recalled] = await Promise.all([
    machine.projects.readFacts(projectDir),
    recall(machine, projectDir),
  ]);
  const facts = [...found.facts, ...decisionsAsFacts(recalled.decisions, DECISION_EVIDENCE.file)];
  const left = facts.length - LIMITS.projectFacts;
  const warnings = [
    ...(left > 0 ? [`The ${left} oldest decisions did not fit this round, and may be asked.`] : []),
    ...(order.warnings ?? []),
    ...found.warnings,
    ...recalled.warnings,
  ];
  return {
    ...order,
    projectFacts: facts.slice(0, LIMITS.projectFacts),
    warnings: warnings.slice(0, LIMITS.factsPerCall),
  };
}

async function withDecisions(machine: Machine, ask: Ask, { projectDir }: Caller): Promise<Ask> {
  if (projectDir === undefined || ask.isReport) return ask;
  const { decisions, warnings } = await recall(machine, projectDir);
  return {
    ...ask,
    decisions: fittingDecisions(toTitledQuestions(ask).questions, decisions),
    warnings: warnings.slice(0, LIMITS.factsPerCall),
  };
}

/**
 * For a caller with a `projectDir`: sends along what that repository says, and writes to it the
 * decisions that a person on another machine asked to keep.
 */
export function inProject(agent: AgentClient, machine: Machine): AgentInProject {
  async function keepingDecisions<Result extends Delivery>(
    given: Caller | undefined,
    call: (caller: Caller) => Promise<Result>,
  ): Promise<Result> {
    const caller = await locate(machine, given);
    const result = await call(caller);
    const { projectDir } = caller;
    if (!result.decisionsDue || projectDir === undefined) return result;
    const { decisionsDue, ...rest } = result;
    const decisionsWritten = [];
    const warnings = [...((result as { warnings?: string[] }).warnings ?? [])];
    for (const change of decisionsDue) {
      try {
        await applyChange(machine, projectDir, change);
        const { keep, drop, ...answer } = change;
        decisionsWritten.push(answer);
      } catch (error) {
        warnings.push(notRemembered(change.questionId, messageOf(error)));
      }
    }
    // Without this, the same decisions are only written once more.
    await agent.acknowledge({ decisionsWritten }, caller).catch(() => undefined);
    return { ...rest, ...(warnings.length > 0 && { warnings }) } as Result;
  }

  return {
    ...agent,
    locate: (caller) => locate(machine, caller),
    async generate(order, given, options) {
      const caller = await locate(machine, given);
      return agent.generate(await withKnowledge(machine, order, caller), caller, options);
    },
    async *streamQuestions(order, given, options) {
      const caller = await locate(machine, given);
      yield* agent.streamQuestions(await withKnowledge(machine, order, caller), caller, options);
    },
    ask: (ask, given, options) =>
      keepingDecisions(given, async (caller) =>
        agent.ask(await withDecisions(machine, ask, caller), caller, options),
      ),
    wait: (request, given, options) =>
      keepingDecisions(given, (caller) => agent.wait(request, caller, options)),
    withdraw: (request, given) =>
      keepingDecisions(given, (caller) => agent.withdraw(request, caller)),
    readContext: (sessionId, given) =>
      keepingDecisions(given, (caller) => agent.readContext(sessionId, caller)),
    readPart: (request, given) =>
      keepingDecisions(given, (caller) => agent.readPart(request, caller)),
    takeNews: (request, given, options) =>
      keepingDecisions(given, (caller) => agent.takeNews(request, caller, options)),
    readEvents: (request, given, options) =>
      keepingDecisions(given, (caller) => agent.readEvents(request, caller, options)),
    listSessions: async (page, given) => agent.listSessions(page, await locate(machine, given)),
    async standingDecisions(given) {
      const { projectDir } = await locate(machine, given);
      return standingOf((await recall(machine, projectDir)).decisions);
    },
  };
}
