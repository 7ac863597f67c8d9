import { posix } from 'node:path';
import { captureByLine, parseXmlElements, strings } from '../formats';
import { DOTNET_SIGNS } from '../signs/dotnet';
import { matchSigns } from '../signs/match';
import type { Manifest, Reading } from './types';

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
    async read(text) {
      const names = (await parseXmlElements(text)).flatMap(({ name, attributes }) => {
        if (name === 'Project') return strings(attributes.Sdk?.split('/', 1));
        return /^Package(?:Reference|Version)$/.test(name) ? strings(attributes.Include) : [];
      });
      return { clues: matchSigns(DOTNET_SIGNS, names) };
    },
  },
  {
    paths: ['*.sln'],
    read: (text) => solution(captureByLine(text, /^Project\([^,]*,\s*"([^"]+proj)"/)),
  },
  {
    paths: ['*.slnx'],
    async read(text) {
      const projects = (await parseXmlElements(text)).filter(({ name }) => name === 'Project');
      return solution(strings(projects.map(({ attributes }) => attributes.Path)));
    },
  },
];
