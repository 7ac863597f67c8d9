import { answerText } from '@askfirst/protocol';
import { type ProjectFlag, projectFolder, withRuntime } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult } from '../output';
import { refuseAgents } from '../person';

export async function decisions(
  verb: string | undefined,
  topic: string | undefined,
  flags: JsonFlag & ProjectFlag,
): Promise<void> {
  if (verb !== undefined && (verb !== 'forget' || topic === undefined)) {
    throw new WrongCall('use askfirst decisions, or askfirst decisions forget TOPIC');
  }
  if (topic !== undefined) refuseAgents('decisions forget');
  await withRuntime(async ({ projects }) => {
    const project = await projects.describeProject(projectFolder(flags) ?? process.cwd());
    if (!project)
      throw new Error("The disk's root and the home folder are no project; use --project");
    if (topic !== undefined) {
      if (!(await projects.forgetDecision(project.dir, topic))) {
        throw new Error(`No decision has the topic or question "${topic}"`);
      }
      return printResult(flags, { forgotten: topic }, `Forgot ${topic}`);
    }
    const all = await projects.readDecisions(project.dir);
    const lines = all.map(({ topic, question, answer, date }) =>
      [
        `${topic ? `[${topic}] ` : ''}${question}`,
        `  ${answerText(answer).replaceAll('\n', '\n  ')}${date ? ` (${date})` : ''}`,
      ].join('\n'),
    );
    printResult(
      flags,
      { decisions: all },
      lines.join('\n') || `${project.name} has no decisions yet.`,
    );
  });
}
