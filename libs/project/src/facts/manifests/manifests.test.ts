import { scratchFolder } from '@askfirst/testing';
import { savedOnWindows, builtFacts, json } from '../built.fixture';

/** Each repository, with all of its facts' values in the order of the topics. */
const REPOSITORIES: Record<string, [Record<string, string>, string]> = {
  'Next.js': [
    {
      'package.json': json({
        packageManager: 'pnpm@9.1.0',
        dependencies: { next: '15', '@prisma/client': '6', '@clerk/nextjs': '6', stripe: '17' },
        devDependencies: { typescript: '5', vitest: '3', tailwindcss: '4', eslint: '9' },
      }),
      'prisma/schema.prisma': 'datasource db {\n  provider = "postgresql"\n}\n',
      'vercel.json': '{}',
      '.github/workflows/ci.yml': '',
    },
    'TypeScript, Next.js, pnpm, Vitest, PostgreSQL, Prisma, Vercel, GitHub Actions, Tailwind CSS, ESLint, Clerk, Stripe',
  ],
  'plain Node with Compose': [
    {
      'package.json': json({ scripts: { test: 'node --test' } }),
      'package-lock.json': '',
      'compose.yaml': 'services:\n  db:\n    image: docker.io/library/mysql:8\n',
    },
    'JavaScript, npm, node:test, MySQL',
  ],
  Deno: [{ 'deno.jsonc': '// ours\n{"imports": {"hono": "npm:hono@4"},}' }, 'TypeScript, Hono'],
  'uv workspace': [
    {
      'pyproject.toml':
        '[dependency-groups]\ndev = ["pytest>=8"]\n[tool.ruff]\n[tool.uv.workspace]\nmembers = ["parts/*"]\n',
      'parts/api/pyproject.toml': '[project]\ndependencies = ["FastAPI[all]", "psycopg2_binary"]\n',
      'requirements.txt': '',
    },
    'Python, FastAPI, uv, pytest, PostgreSQL, Ruff, uv workspace',
  ],
  Poetry: [
    { 'pyproject.toml': '[tool.poetry.dependencies]\nFlask = "^3"\nSQLAlchemy = "^2"\n' },
    'Python, Flask, Poetry, SQLAlchemy',
  ],
  pip: [
    {
      'requirements.txt': '-r requirements/base.txt\n# flask\nDjango==5.1\n',
      'requirements/base.txt': 'mysqlclient ; python_version > "3"\n',
    },
    'Python, Django, pip, MySQL, Django ORM',
  ],
  Pipenv: [{ Pipfile: '[packages]\npymongo = "*"\n' }, 'Python, Pipenv, MongoDB'],
  Conda: [
    { 'environment.yml': 'dependencies:\n  - conda-forge::duckdb=1\n  - pip:\n    - gradio\n' },
    'Gradio, Conda, DuckDB',
  ],
  'setup.py': [
    { 'setup.py': 'setup(install_requires=[\n "a[b]", # "django"\n "flask>=3"],\n x=["pymongo"])' },
    'Python, Flask',
  ],
  'Go workspace': [
    {
      'go.work': 'go 1.23\nuse (\n\t./shop\n)\n',
      'shop/go.mod':
        'module shop\nrequire github.com/labstack/echo/v4 v4.1.0\nrequire (\n\tgithub.com/jackc/pgx/v5 v5.0.0\n\tgorm.io/gorm v1.0.0 // indirect\n)\nexclude (\n\tmodernc.org/sqlite v1.0.0\n)\n',
    },
    'Go, Echo, Go modules, go test, PostgreSQL, Go workspace',
  ],
  'Cargo workspace': [
    {
      'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\n',
      'crates/web/Cargo.toml': '[dependencies]\naxum = "0.8"\nsqlx = { features = ["sqlite"] }\n',
    },
    'Rust, Axum, Cargo, cargo test, SQLite, SQLx, Cargo workspace',
  ],
  Maven: [
    {
      'pom.xml': `<?xml version="1.0"?>\n<project><modules><module>core</module></modules>
        <parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId></parent>
        </project>`,
      'core/pom.xml': `<project><dependencies>
        <!-- <dependency><groupId>com.mysql</groupId></dependency> -->
        <dependency><groupId>org.postgresql</groupId><artifactId>postgresql</artifactId></dependency>
        </dependencies></project>`,
    },
    'Java, Spring Boot, Maven, PostgreSQL, Maven, Maven modules',
  ],
  Gradle: [
    {
      'settings.gradle.kts': 'include(\n  ":shop:core",\n  ":cli"\n)\n',
      'build.gradle.kts': 'plugins { kotlin("jvm") }\n// "com.h2database:h2:2"\n',
      'shop/core/build.gradle.kts': 'implementation("io.ktor:ktor-server-core:3")\n',
      'gradle/libs.versions.toml': '[libraries]\nk = { module = "io.kotest:kotest-runner" }\n',
    },
    'Kotlin, Ktor, Gradle, Kotest, Gradle, Gradle multi-project',
  ],
  Rails: [
    {
      Gemfile: `gem "rails", "~> 8"\n# gem 'mysql2'\ngem 'pg'\ngroup :test do\n  gem("rspec")\nend`,
    },
    'Ruby, Rails, Bundler, RSpec, PostgreSQL, Active Record',
  ],
  Laravel: [
    {
      'composer.json': json({
        require: { 'laravel/framework': '^12' },
        'require-dev': { 'pestphp/pest': '^3' },
      }),
      'phpunit.xml': '',
    },
    'PHP, Laravel, Composer, Pest, Eloquent',
  ],
  '.NET solution': [
    {
      'Shop.sln': 'Project("{FAE0}") = "Web", "code\\Web\\Web.csproj", "{1}"\nEndProject\n',
      'code/Web/Web.csproj': `<Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup>
        <PackageReference Include="npgsql.EntityFrameworkCore.PostgreSQL" /></ItemGroup></Project>`,
    },
    'C#, ASP.NET Core, NuGet, PostgreSQL, Entity Framework Core',
  ],
  'pnpm workspace': [
    {
      'pnpm-workspace.yaml': 'packages:\n  - "{parts,more}/*"\n',
      'more/a/package.json': json({ dependencies: { koa: '2' } }),
    },
    'JavaScript, Koa, pnpm, pnpm workspaces',
  ],
  Lerna: [
    {
      'lerna.json': json({ packages: ['parts/*'] }),
      'parts/a/package.json': json({ dependencies: { koa: '2' } }),
    },
    'JavaScript, Koa, Lerna',
  ],
  'Deno workspace': [
    {
      'deno.json': json({ workspace: ['./shop'] }),
      'shop/deno.json': json({ imports: { pg: 'npm:pg@8' } }),
    },
    'TypeScript, PostgreSQL, Deno workspace',
  ],
  'a Prisma schema in several files': [
    {
      'prisma/schema/base.prisma':
        'generator client {\n  provider = "prisma-client-js"\n}\ndatasource db { provider = "mysql" }',
      'prisma/schema/user.prisma': '// provider = "sqlite"\nmodel User {\n  provider String\n}',
    },
    'MySQL, Prisma',
  ],
  devEngines: [
    { 'package.json': json({ devEngines: { packageManager: [{ name: 'yarn' }] } }) },
    'JavaScript, Yarn',
  ],
  'environment.yaml': [
    { 'environment.yaml': 'dependencies:\n  - python=3.12\n  - flask\n' },
    'Python, Flask, Conda',
  ],
  'setup.py with its list in a variable': [
    {
      'setup.py':
        'NEEDS = ["flask"]\nsetup(install_requires=NEEDS, tests_require=["pytest", "peewee"])',
    },
    'Python, Flask, pytest',
  ],
  'setup.cfg': [
    {
      'setup.cfg':
        '[options]\ninstall_requires =\n    flask\n[options.extras_require]\ntest =\n    pytest\n    peewee\n',
    },
    'Python, Flask, pytest',
  ],
  'tests on unittest': [
    {
      'setup.py': '',
      'tests/test_shop.py': 'import unittest\n\nclass Shop(unittest.TestCase): pass',
    },
    'Python, unittest',
  ],
  'unittest in tox.ini': [{ 'tox.ini': '[testenv]\ncommands = python -m unittest' }, 'unittest'],
  'unittest classes that pytest runs': [
    { 'requirements-dev.txt': 'pytest', 'test_shop.py': 'from unittest import TestCase\n' },
    'pytest',
  ],
  "Gradle's group: and name:": [
    {
      'settings.gradle': "include 'shop'\nproject(':shop').projectDir = file('code/shop')",
      'code/shop/build.gradle':
        "dependencies {\n  implementation name: 'postgresql',\n    group: 'org.postgresql'\n  testImplementation group: 'org.testng', name: 'testng', version: '7'\n}",
    },
    'Java, Gradle, TestNG, PostgreSQL, Gradle',
  ],
  'a version catalog by itself': [
    { 'gradle/libs.versions.toml': '[libraries]\npg = "org.postgresql:postgresql:42"' },
    'PostgreSQL',
  ],
  gemspec: [
    { 'shop.gemspec': 's.add_dependency "sinatra"\ns.add_runtime_dependency(%q<pg>, [">= 1"])' },
    'Ruby, Sinatra, PostgreSQL',
  ],
  '.slnx with F# and Visual Basic': [
    {
      'Shop.slnx':
        '<Solution><Project Path="A/A.fsproj" /><Folder Name="/b/"><Project Path="b/B.vbproj" /></Folder></Solution>',
      'A/A.fsproj':
        '<Project><ItemGroup><PackageReference Include="Dapper" /></ItemGroup></Project>',
      'B/B.vbproj':
        '<Project><ItemGroup><packagereference include="MySql.Data" /></ItemGroup></Project>',
    },
    'F#, Visual Basic, NuGet, MySQL, Dapper',
  ],
  'Directory.Build.props and Directory.Packages.props': [
    {
      'Directory.Build.props':
        '<Project><ItemGroup><PackageReference Include="Dapper" /></ItemGroup></Project>',
      'Directory.Packages.props':
        '<Project><ItemGroup><GlobalPackageReference Include="StyleCop.Analyzers" /></ItemGroup></Project>',
    },
    'Dapper, StyleCop',
  ],
  'docker-compose.yml': [
    {
      'docker-compose.yml':
        'x-db: &db\n  image: ${IMAGE:-postgres:16}\nservices:\n  db:\n    <<: *db\n',
    },
    'PostgreSQL',
  ],
};

it.each(Object.entries(REPOSITORIES))(
  'the built library reads %s, also with a BOM and CRLF and with names in capitals',
  async (_name, [files, expected]) => {
    const inCapitals = Object.entries(files).map(([path, text]) => [
      path.replace(/[^/]+$/, (name) => name.toUpperCase()),
      text,
    ]);
    const folders = [files, savedOnWindows(files), Object.fromEntries(inCapitals)].map((it) =>
      scratchFolder(it),
    );
    const found = { values: expected, warnings: [] };
    expect(await builtFacts(...folders)).toEqual([found, found, found]);
  },
);
