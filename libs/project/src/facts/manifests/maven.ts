import type { XmlElement } from '@rgrove/parse-xml';
import { elementsAt, parseXml, textAt } from '../formats';
import { JVM_SIGNS } from '../signs/jvm';
import { matchDependencies } from '../signs/match';
import { type Manifest, withMembers } from './types';

function coordinates(artifact: XmlElement): string {
  return `${textAt(artifact, 'groupId')}:${textAt(artifact, 'artifactId')}`;
}

/** What the sections of a POM run on: a project, and its profiles that are on by default. */
function runsOn(sections: XmlElement[]): XmlElement[] {
  const managed = elementsAt(sections, 'dependencyManagement', 'dependencies', 'dependency');
  const managedScopes = new Map(managed.map((it) => [coordinates(it), textAt(it, 'scope')]));
  const declared = elementsAt(sections, 'dependencies', 'dependency');
  const shipped = declared.filter((it) => {
    const scope = textAt(it, 'scope') || managedScopes.get(coordinates(it)) || 'compile';
    return /^(?:compile|runtime)$/i.test(scope) && !/true/i.test(textAt(it, 'optional'));
  });
  // A plugin whose libraries are among the dependencies says no more than their scopes do.
  const groups = new Set(declared.map((it) => textAt(it, 'groupId')));
  const plugins = elementsAt(sections, 'build', 'plugins', 'plugin').filter(
    (it) => !groups.has(textAt(it, 'groupId')),
  );
  return [...elementsAt(sections, 'parent'), ...shipped, ...plugins];
}

export const MAVEN_MANIFESTS: Manifest[] = [
  {
    paths: ['pom.xml'],
    async read(text) {
      const project = await parseXml(text);
      const profiles = elementsAt(project, 'profiles', 'profile');
      const active = profiles.filter(
        (it) => textAt(it, 'activation', 'activeByDefault') === 'true',
      );
      const sections = [...project, ...profiles];
      const all = [sections, elementsAt(sections, '*'), elementsAt(sections, 'build', '*')].flatMap(
        (parents) => [
          ...elementsAt(parents, 'dependencies', 'dependency'),
          ...elementsAt(parents, 'plugins', 'plugin'),
        ],
      );
      const clues = matchDependencies(
        JVM_SIGNS,
        runsOn([...project, ...active]).map(coordinates),
        all.map(coordinates),
      );
      const members = elementsAt(sections, 'modules', 'module').map((it) =>
        it.text.trim().replace(/\/pom\.xml$/i, ''),
      );
      return withMembers(clues, members, 'Maven modules');
    },
  },
];
