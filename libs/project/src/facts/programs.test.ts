// Each program is a bundle of its own, in which a parser may load differently.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanUp, connectStdio, createSandbox, runAskfirst, WORKSPACE } from '@askfirst/testing';

afterEach(cleanUp);

const TASK = 'add a REST API for orders';
const FILES = {
  'compose.yaml': 'services:\n  db:\n    image: postgres:16\n',
  'pnpm-workspace.yaml': 'packages: [parts/*]',
  'parts/a/package.json': '{"dependencies": {"mongodb": "6"}}',
  'pom.xml':
    '<project><dependencies><dependency><groupId>com.mysql</groupId></dependency></dependencies></project>',
  'Shop.csproj':
    '<Project><ItemGroup><PackageReference Include="Microsoft.Data.Sqlite" /></ItemGroup></Project>',
  'Cargo.toml': '[dependencies]\nsqlx = "0.8"',
};

function expectEveryFormatRead(result: any) {
  expect(JSON.stringify(result)).not.toContain('skipped');
  const databases = result.known.filter(({ topic }: any) => topic === 'database');
  expect(databases.map(({ value }: any) => value).sort()).toEqual([
    'MongoDB',
    'MySQL',
    'PostgreSQL',
    'SQLite',
  ]);
}

test('the CLI reads YAML, XML, JSON and TOML manifests', async () => {
  const { stdout } = await runAskfirst(createSandbox({}, FILES), TASK, '--json');
  expectEveryFormatRead(JSON.parse(stdout));
});

test('so does the stdio server', async () => {
  const agent = await connectStdio(createSandbox({}, FILES));
  expectEveryFormatRead(await agent.json('generate_questions', { taskDescription: TASK }));
});

test('no bundle asks import() for the names of a CommonJS package, which has only a default there', () => {
  const scripts = ['dist/apps', 'dist/libs']
    .map((folder) => join(WORKSPACE, folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((it) => join(folder, `${it}`)),
    )
    .filter((path) => path.endsWith('.js') && !/node_modules|swagger-ui/.test(path));
  const isCommonJs = (path: string) =>
    existsSync(path) && /export default [\w$]+\(\);/.test(readFileSync(path, 'utf8'));

  const imports = scripts.flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/import\("(\.[^"]+)"\)/g)].map(
      ({ 1: target, index, input }) => ({
        target: join(dirname(path), target!),
        code: input.slice(Math.max(index - 40, 0), index + target!.length + 30),
      }),
    ),
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(
    imports.filter(({ target, code }) => isCommonJs(target) && !/\bdefault\b/.test(code)),
  ).toEqual([]);
});
