import { CATALOGUE } from './catalogue';
import { plan } from './plan';
import { checkSubjects, Subject } from './subject';
import type { Draft, Plan, PlanRequest } from './types';

export { type Draft, type Plan, type PlanRequest, Subject };

export interface Planner {
  plan(request: PlanRequest): Promise<Plan>;
}

/** The offline planner. An added subject replaces the built-in one of the same name. */
export function createPlanner(extraSubjects?: Subject[]): Planner {
  const { subjects } = CATALOGUE;
  const added = extraSubjects === undefined ? [] : checkSubjects(extraSubjects, subjects);
  const builtIn = subjects.filter(({ name }) => !added.some((subject) => subject.name === name));
  const catalogue = [...added, ...builtIn];
  return { plan: async (request) => plan(catalogue, request) };
}
