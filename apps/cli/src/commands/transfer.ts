import { loadCopying, loadSettings, type Report, type Settings } from '@askfirst/runtime';
import { commandLine, type ProjectFlag, projectFolder } from '../environment';
import { EXIT } from '../exit';
import { type JsonFlag, plural, printResult, tell } from '../output';

/** In an API's folder people mean the API's store, but no setting may come from the working folder. */
async function settingsFor(command: string, path: string): Promise<Settings> {
  const settings = loadSettings();
  if (settings.remote) {
    throw new Error(
      `Nothing was done: ASKFIRST_SERVER is set, and ${command} needs the store itself. On the server, run: askfirst http ${command} ${path}`,
    );
  }
  const { otherStoreNamedIn, storeNameOf } = await loadCopying();
  const other = otherStoreNamedIn(process.cwd(), settings);
  if (other === undefined) return settings;
  throw new Error(
    `Nothing was done: ./.env names ${other}, but this command would use ${storeNameOf(settings)}. ` +
      `For the first, run: ${commandLine(`http ${command} ${path}`)}. For the second, run this in another folder`,
  );
}

function print(flags: JsonFlag, { result, summary, problems }: Report): void {
  problems.forEach((problem) => tell(`askfirst: ${problem}`));
  printResult(flags, result, summary);
  if (problems.length > 0) process.exitCode = EXIT.failure;
}

function tellWhereListed(path: string, projectDirs: (string | undefined)[]): void {
  const projects = [...new Set(projectDirs.filter((dir) => dir !== undefined))];
  const without = projectDirs.filter((dir) => dir === undefined).length;
  if (projects.length > 0) {
    const where = projects.length > 1 ? `their ${projects.length} projects` : projects[0];
    tell(`list_sessions shows ${plural(projectDirs.length - without, 'session')} in ${where}.`);
  }
  if (without > 0) {
    tell(
      `In a project, list_sessions leaves out ${plural(without, 'session')} with no project on this machine. ` +
        `To give them one: ${commandLine(`import ${path} --project DIR`)}`,
    );
  }
}

export async function importPath(path: string, flags: JsonFlag & ProjectFlag): Promise<void> {
  const project = flags.project === undefined ? undefined : projectFolder(flags);
  const { importSessions } = await loadCopying();
  const report = await importSessions(await settingsFor('import', path), path, project);
  print(flags, report);
  tellWhereListed(path, report.projectDirs);
}

export async function exportFolder(folder: string, flags: JsonFlag): Promise<void> {
  const { exportSessions } = await loadCopying();
  print(flags, await exportSessions(await settingsFor('export', folder), folder));
}

export async function backup(file: string, flags: JsonFlag): Promise<void> {
  const { backUp } = await loadCopying();
  print(flags, await backUp(await settingsFor('backup', file), file));
}
