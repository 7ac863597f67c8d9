import { plan, type Plan, type PlanRequest } from './plan';
import { checkSubjects, Subject } from './subject';
import { SUBJECTS } from './subjects';

export type { Draft } from './candidates';
export type { Plan, PlanRequest };
export { Subject };

export interface Planner {
  plan(request: PlanRequest): Promise<Plan>;
}

/** The offline planner. An added subject replaces the built-in one of the same name. */
export function createPlanner(extraSubjects?: Subject[]): Planner {
  const added = extraSubjects === undefined ? [] : checkSubjects(extraSubjects, SUBJECTS);
  const builtIn = SUBJECTS.filter(({ name }) => !added.some((subject) => subject.name === name));
  const catalogue = [...added, ...builtIn];
  return { plan: async (request) => plan(catalogue, request) };
}
