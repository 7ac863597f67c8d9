import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder, WORKSPACE } from '@askfirst/testing';

export const MINUTES = 600_000;

export async function run(cwd: string, command: string, args: string[], more = {}) {
  // What `npm test` passes down would point the inner npm at this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    ...more,
  };
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

/** A repository of the working tree, uncommitted changes included. */
export async function snapshot() {
  const repository = scratchFolder();
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [
    ['init', '-q'],
    [`--work-tree=${WORKSPACE}`, 'add', '-A'],
    [...identity, 'commit', '-qm', 'A snapshot'],
    ['reset', '-q', '--hard'],
  ])
    await run(repository, 'git', args);
  return repository;
}

const tool = (cwd: string, name: string, args: string[]) =>
  run(cwd, join(WORKSPACE, 'node_modules/.bin', name), args).catch(
    (error) => `${error.message}${error.stdout}`,
  );

/** Compiles each file to JavaScript beside it, and resolves to the compiler's complaints. */
export const compileStrictly = (cwd: string, files: string[], flags = ['--module', 'nodenext']) =>
  tool(cwd, 'tsc', ['--strict', '--target', 'es2022', ...flags, ...files]);

/** The profile leaves out the resolutions that predate `require` of an ES module. */
export const checkTypesOf = (tarball: string) =>
  tool(WORKSPACE, 'attw', [tarball, '--profile', 'esm-only', '--no-definitely-typed', '--quiet']);

export const lintTarball = (tarball: string) =>
  tool(WORKSPACE, 'publint', ['run', tarball, '--strict']);

/** Writes a page's examples into a folder, as TypeScript files, and returns their names. */
export function writeExamples(page: string, folder: string) {
  return [...readFileSync(page, 'utf8').matchAll(/```[jt]s\n(.*?)```/gs)].map(([, code], index) => {
    const file = `example-${index + 1}.ts`;
    writeFileSync(join(folder, file), code!);
    return file;
  });
}
