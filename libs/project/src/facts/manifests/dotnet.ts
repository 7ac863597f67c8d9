import { posix } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import { roleOf } from '../folder-roles';
import { attribute, captureByLine, elementsAt, parseXml, textAt } from '../formats';
import { DOTNET_SIGNS } from '../signs/dotnet';
import { matchDependencies, matchSigns } from '../signs/match';
import type { Manifest, Reading } from './types';

const TEST_PACKAGE =
  /^(?:Microsoft\.NET\.Test\.Sdk|xunit|NUnit|MSTest|TUnit|BenchmarkDotNet)(?:\.|$)/i;

/** False for what is only for tests or debugging: `'$(IsTestProject)' == 'true'`, but not `!=`. */
function appliesToProduct(element: XmlElement): boolean {
  const condition = attribute(element, 'Condition');
  return !/test|debug/i.test(condition) || /!|false/i.test(condition);
}

/** A package whose assets are all private is used by the build alone. */
function isShipped(reference: XmlElement): boolean {
  const assets = attribute(reference, 'PrivateAssets') || textAt(reference, 'PrivateAssets');
  return assets.toLowerCase() !== 'all' && appliesToProduct(reference);
}

function included(items: XmlElement[]): string[] {
  return items.map((item) => attribute(item, 'Include'));
}

function readProject(project: XmlElement[], name: string): Reading {
  const groups = [
    ...elementsAt(project, 'ItemGroup'),
    ...elementsAt(project, 'Choose', '*', 'ItemGroup'),
  ];
  const references = elementsAt(groups, 'PackageReference');
  const shipped = [
    ...project.flatMap((it) => attribute(it, 'Sdk').split('/', 1)),
    ...included(elementsAt(groups.filter(appliesToProduct), 'PackageReference').filter(isShipped)),
  ];
  const isTestProject =
    elementsAt(project, 'PropertyGroup', 'IsTestProject').some(({ text }) => /true/i.test(text)) ||
    shipped.some((it) => TEST_PACKAGE.test(it)) ||
    roleOf(posix.parse(name).name) === 'tests';
  const all = [
    ...shipped,
    ...included([...references, ...elementsAt(groups, 'GlobalPackageReference')]),
  ];
  return {
    clues: matchDependencies(DOTNET_SIGNS, isTestProject ? [] : shipped, all),
    offered: matchSigns(DOTNET_SIGNS, included(elementsAt(groups, 'PackageVersion'))),
    chooses: references.length > 0,
  };
}

function solution(projects: string[]): Reading {
  return { clues: [], members: projects.map((it) => posix.dirname(it.replaceAll('\\', '/'))) };
}

export const DOTNET_MANIFESTS: Manifest[] = [
  {
    paths: [
      '*.csproj',
      '*.fsproj',
      '*.vbproj',
      'Directory.Build.props',
      'Directory.Packages.props',
    ],
    read: async (text, { name }) => readProject(await parseXml(text), name),
  },
  {
    paths: ['*.sln'],
    read: (text) => solution(captureByLine(text, /^Project\([^,]*,\s*"([^"]+proj)"/)),
  },
  {
    paths: ['*.slnx'],
    async read(text) {
      const root = await parseXml(text);
      const projects = elementsAt([...root, ...elementsAt(root, 'Folder')], 'Project');
      return solution(projects.map((project) => attribute(project, 'Path')));
    },
  },
];
