import { refuseAgents } from '@askfirst/agents';
import { answerText } from '@askfirst/protocol';
import { loadProjects } from '@askfirst/runtime';
import { type ProjectFlag, projectFolder } from '../environment';
import { EXIT, WrongCall } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';

export async function decisions(
  verb: string | undefined,
  topic: string | undefined,
  flags: JsonFlag & ProjectFlag,
): Promise<void> {
  if (verb !== undefined && (verb !== 'forget' || topic === undefined)) {
    throw new WrongCall('use askfirst decisions, or askfirst decisions forget TOPIC');
  }
  if (topic !== undefined) refuseAgents('decisions forget');
  const projects = await loadProjects();
  const project = await projects.describeProject(projectFolder(flags) ?? process.cwd());
  if (!project)
    throw new Error(
      "The home folder, the disk's root and a program's folder are no project; use --project",
    );
  if (topic !== undefined) {
    if (!(await projects.forgetDecision(project.dir, topic))) {
      throw new Error(`No decision has the topic or question "${topic}"`);
    }
    return printResult(flags, { forgotten: topic }, `Forgot ${topic}`);
  }
  const { decisions: all, warnings } = await projects.reviewDecisions(project.dir);
  const hasFaults = warnings.length > 0;
  const lines = all.map(({ topic, question, answer, date }) =>
    [
      `${topic ? `[${topic}] ` : ''}${question}`,
      `  ${answerText(answer).replaceAll('\n', '\n  ')}${date ? ` (${date})` : ''}`,
    ].join('\n'),
  );
  printResult(
    flags,
    { decisions: all, warnings },
    lines.join('\n') || `${project.name} has no decisions ${hasFaults ? 'in use' : 'yet'}.`,
  );
  warnings.forEach((warning) => tell(warning));
  if (hasFaults) process.exitCode = EXIT.failure;
}
