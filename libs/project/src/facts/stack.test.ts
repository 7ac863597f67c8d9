// Through the built library: the stack is what the project itself runs on.
import { scratchFolder } from '@askfirst/testing';
import { builtFacts, json, savedOnWindows } from './built.fixture';

const table = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '1']));
const uses = (...names: string[]) => json({ dependencies: table(...names) });
const maven = (group: string, name: string, more = '') =>
  `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId>${more}</dependency>`;
const nuget = (...names: string[]) =>
  `<Project><ItemGroup>${names.map((it) => `<PackageReference Include="${it}" />`).join('')}</ItemGroup></Project>`;

const CASES: Record<string, [Record<string, string>, string]> = {
  "npm's development, optional and optional peer packages show only tools": [
    {
      'package.json': json({
        devDependencies: table('express', 'react', 'stripe', 'jest', 'eslint', 'tailwindcss'),
        optionalDependencies: table('sqlite3'),
        peerDependencies: table('pg', 'fastify'),
        peerDependenciesMeta: { pg: { optional: true } },
      }),
    },
    'JavaScript, Fastify, Jest, Tailwind CSS, ESLint',
  ],
  'an app is built with the framework in its devDependencies': [
    { 'package.json': json({ devDependencies: table('@sveltejs/kit', 'svelte', 'vite') }) },
    'JavaScript, SvelteKit, Svelte, Vite',
  ],
  'a library is only tested against them': [
    {
      'package.json': json({ exports: './a.js', devDependencies: table('@sveltejs/kit', 'nuxt') }),
    },
    'JavaScript',
  ],
  'a package.json of tools does not make a Ruby project JavaScript': [
    { Gemfile: '', 'package.json': json({ devDependencies: table('eslint') }) },
    'Ruby, Bundler, ESLint',
  ],
  "pyproject.toml's extras and groups, and the environment beside it": [
    {
      'pyproject.toml':
        '[project]\ndependencies = ["flask"]\n[project.optional-dependencies]\ntesting = ["sqlalchemy", "pytest"]\n[dependency-groups]\ndev = ["django", "ruff"]',
      'requirements.txt': '-e .\npymongo',
      'environment.yml': 'dependencies: [duckdb]',
    },
    'Python, Flask, Conda, pip, pytest, Ruff',
  ],
  "Poetry's groups and optional packages": [
    {
      'pyproject.toml':
        '[tool.poetry.dependencies]\nflask = "3"\nasyncpg = { optional = true }\n[tool.poetry.group.testing.dependencies]\nsqlalchemy = "2"\npytest = "8"',
    },
    'Python, Flask, Poetry, pytest',
  ],
  "Pipfile's development packages": [
    { Pipfile: '[packages]\nflask = "*"\n[dev-packages]\npeewee = "*"\npytest = "*"' },
    'Python, Flask, Pipenv, pytest',
  ],
  'requirements for tests, for docs and for other packages': [
    {
      'requirements.txt':
        'gradio==5\n    # via -r requirements.in\nfastapi==1\n    # via gradio\n\n# Testing\npeewee\n',
      'requirements-dev.txt': 'django\npytest',
      'test-requirements.txt': 'pymongo',
      'requirements/docs.txt': 'flask',
      'requirements/production.txt': 'psycopg',
    },
    'Python, Gradio, pip, pytest, PostgreSQL',
  ],
  "a Gemfile's groups and conditions": [
    {
      Gemfile: `group :development, :test do
  platforms :mri do
    gem "rspec"
  end
  gem "sqlite3"
end
gem "sinatra" # if need be
gem "sequel", "~> 5",
  group: :test
gem "mongo", :groups => [:development]
if ENV["DB"] == "mysql"
  gem "mysql2"
end
group :production do
  gem "pg"
end`,
    },
    'Ruby, Sinatra, Bundler, RSpec, PostgreSQL',
  ],
  "a gem's Gemfile and development dependencies": [
    {
      Gemfile: 'gemspec\ngem "rails"\ngem "rubocop"',
      'a.gemspec': 's.add_development_dependency "sqlite3"\ns.add_dependency "sequel"',
    },
    'Ruby, Bundler, Sequel, RuboCop',
  ],
  "Cargo's development, optional and unused workspace crates": [
    {
      'Cargo.toml':
        '[workspace]\nmembers = ["shop"]\n[workspace.dependencies]\nsqlx = { features = ["postgres"] }\nrusqlite = "1"',
      'shop/Cargo.toml':
        '[dependencies]\nsqlx.workspace = true\naxum = { optional = true }\nwarp = { optional = true }\n[dev-dependencies]\nrusqlite.workspace = true\n[features]\ndefault = ["web"]\nweb = ["dep:axum"]\nmy = ["sqlx/mysql"]',
    },
    'Rust, Axum, Cargo, cargo test, PostgreSQL, SQLx, Cargo workspace',
  ],
  "Composer's require-dev": [
    { 'composer.json': json({ 'require-dev': table('laravel/framework', 'phpunit/phpunit') }) },
    'PHP, Composer, PHPUnit',
  ],
  "Maven's scopes, profiles and managed versions": [
    {
      'pom.xml': `<project><dependencies>
        ${maven('org.postgresql', 'postgresql', '<scope>runtime</scope>')}
        ${maven('org.jetbrains.kotlin', 'kotlin-stdlib', '<scope>test</scope>')}
        ${maven('org.testng', 'testng', '<scope>test</scope>')}
        ${maven('org.jooq', 'jooq', '<optional>true</optional>')}
        ${maven('org.mybatis', 'mybatis', '<scope>provided</scope>')}
        ${maven('com.h2database', 'h2')}
      </dependencies><dependencyManagement><dependencies>
        ${maven('com.h2database', 'h2', '<scope>test</scope>')}${maven('com.mysql', 'j')}
      </dependencies></dependencyManagement>
      <profiles><profile><dependencies>${maven('org.mongodb', 'a')}</dependencies></profile></profiles></project>`,
    },
    'Java, Maven, TestNG, PostgreSQL, Maven',
  ],
  "Gradle's configurations, source sets and catalog": [
    {
      'gradle/libs.versions.toml':
        '[libraries]\npg-driver = "org.postgresql:postgresql:42"\nh2 = "com.h2database:h2:2"\nunused = "org.jooq:jooq:3"\n[bundles]\ndata = ["pg-driver"]',
      'build.gradle.kts': `plugins { id("io.quarkus") version "3" apply false }
dependencies {
  runtimeOnly(libs.bundles.data)
  testImplementation(libs.h2)
  testImplementation(
    "org.testng:testng:7"
  )
  compileOnly("org.mybatis:mybatis:3")
  constraints { implementation("com.mysql:j:8") }
}
val jvmTest by getting { dependencies { implementation("org.xerial:sqlite-jdbc:3") } }`,
    },
    'Java, Gradle, TestNG, PostgreSQL, Gradle',
  ],
  "Go's indirect modules": [
    { 'go.mod': 'require (\n\tgithub.com/lib/pq v1\n\tgorm.io/gorm v1 //indirect\n)' },
    'Go, Go modules, go test, PostgreSQL',
  ],
  '.NET test projects and central versions': [
    {
      'Shop.slnx':
        '<Solution><Project Path="Shop/Shop.csproj" /><Project Path="Checks/Checks.csproj" /></Solution>',
      'Directory.Packages.props':
        '<Project><ItemGroup><PackageVersion Include="Dapper" /></ItemGroup></Project>',
      'Shop/Shop.csproj': nuget('Npgsql'),
      'Checks/Checks.csproj': nuget('xunit', 'Microsoft.Data.Sqlite'),
    },
    'C#, NuGet, xUnit, PostgreSQL',
  ],
  "Compose's services for tests and on request": [
    {
      'compose.yaml':
        'services:\n  db: { image: postgres }\n  test-db: { image: mysql }\n  old: { image: mongo, profiles: [old] }\n  ci: { image: mariadb, environment: [MARIADB_DATABASE=shop_test] }',
    },
    'PostgreSQL',
  ],
  "a workspace's examples, fixtures, docs and tests": [
    {
      'package.json': json({
        workspaces: ['packages/**', 'examples/*', 'apps/*', 'website', 'e2e'],
      }),
      'packages/core/package.json': uses('hono'),
      'packages/core/test/fixtures/package.json': uses('koa'),
      'packages/core/plugins/store/package.json': uses('pg'),
      'packages/example-vue/package.json': uses('vue'),
      'examples/next/package.json': uses('next', 'jest'),
      'apps/docs/package.json': uses('astro'),
      'website/package.json': uses('@docusaurus/core', 'react'),
      'e2e/package.json': uses('@playwright/test', 'express'),
    },
    'JavaScript, Hono, Playwright, PostgreSQL, package.json workspaces',
  ],
  'members of members, and parts that the workspace cannot list': [
    {
      'package.json': json({ workspaces: ['packages/new'] }),
      'packages/new/package.json': uses('vue'),
      'packages/old/package.json': uses('react'),
      'backend/go.work': 'use ./shop',
      'backend/shop/go.mod': 'require github.com/lib/pq v1',
    },
    'JavaScript, Go, Vue, Go modules, go test, PostgreSQL, package.json workspaces, Go workspace',
  ],
  'the declared package manager, and not a lock file that was left over': [
    {
      'package.json': json({ packageManager: 'pnpm@9' }),
      'package-lock.json': '',
      'server/yarn.lock': '',
      'pyproject.toml': '[tool.uv]',
      'poetry.lock': '',
    },
    'JavaScript, Python, pnpm, uv',
  ],
};

it.each(Object.entries(CASES))('%s', async (_name, [files, values]) => {
  const found = { values, warnings: [] };
  const folders = [scratchFolder(files), scratchFolder(savedOnWindows(files))];
  expect(await builtFacts(...folders)).toEqual([found, found]);
});

it("a member's left-over lock file gives way to the manager that the top declares", async () => {
  const top = scratchFolder({
    '.git/HEAD': '',
    'package.json': json({ packageManager: 'pnpm@9' }),
    'web/package.json': '{}',
    'web/package-lock.json': '',
  });
  expect(await builtFacts(`${top}/web`)).toEqual([{ values: 'JavaScript, pnpm', warnings: [] }]);
});

it('two lock files and no declaration give a warning and no package manager', async () => {
  expect(await builtFacts(scratchFolder({ 'yarn.lock': '', 'package-lock.json': '' }))).toEqual([
    { values: '', warnings: [expect.stringContaining('Yarn and npm')] },
  ]);
});

it("reads the UTF-16 that PowerShell's redirection writes", async () => {
  const dir = scratchFolder({ 'requirements.txt': Buffer.from('\uFEFFflask\r\n', 'utf16le') });
  expect(await builtFacts(dir)).toEqual([{ values: 'Python, Flask, pip', warnings: [] }]);
});

describe('a large workspace', () => {
  const workspace = (folders: string[]) =>
    scratchFolder({
      'package.json': json({ workspaces: ['packages/*/*', 'server'], dependencies: table('koa') }),
      ...Object.fromEntries(folders.map((it) => [`packages/${it}/package.json`, '{}'])),
      'packages/a/a/package.json': uses('sqlite3'),
      'server/package.json': uses('pg'),
    });
  const numbered = (count: number, groups: number) =>
    Array.from({ length: count }, (_, n) => `group${n % groups}/p${n}`);

  it.each([46, 300])('of %i packages is read to its last', async (count) => {
    expect(await builtFacts(workspace(numbered(count - 2, 1)))).toEqual([
      { values: 'JavaScript, Koa, SQLite, PostgreSQL, package.json workspaces', warnings: [] },
    ]);
  });

  it.each([
    ['manifests', 10],
    ['entries in a folder', 1],
  ])('with too many %s gives a warning, and no part of its stack', async (_, groups) => {
    expect(await builtFacts(workspace(numbered(1001, groups)))).toEqual([
      { values: 'package.json workspaces', warnings: [expect.stringContaining('too large')] },
    ]);
  });

  it('keeps every value of a topic', async () => {
    const dir = scratchFolder({
      'package.json': uses('next', 'nuxt', 'react', 'vue', 'express', 'hono', 'koa'),
    });
    expect((await builtFacts(dir))[0]?.values).toBe(
      'JavaScript, Next.js, Nuxt, React, Vue, Express, Hono, Koa',
    );
  });
});
