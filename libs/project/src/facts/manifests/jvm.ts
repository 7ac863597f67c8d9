import type { XmlElement } from '@rgrove/parse-xml';
import { at, childElements, parseToml, parseXmlElements, strings, values } from '../formats';
import { JVM_SIGNS } from '../signs/jvm';
import { matchSigns } from '../signs/match';
import { type Manifest, withMembers } from './types';

function coordinates(element: XmlElement): string {
  const children = childElements(element);
  return ['groupId', 'artifactId']
    .map((part) => children.find(({ name }) => name === part)?.text.trim() ?? '')
    .join(':');
}

/** A Gradle script is a program, which is not run: this is its text without comments. */
function withoutComments(script: string): string {
  return script.replace(/("[^"\n]*"|'[^'\n]*')|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '$1');
}

function quotedIn(code: string): string[] {
  return (code.match(/"[^"\n]*"|'[^'\n]*'/g) ?? []).map((quoted) => quoted.slice(1, -1));
}

function withoutVersion(artifact: string): string {
  return artifact.split(':', 2).join(':');
}

export const JVM_MANIFESTS: Manifest[] = [
  {
    paths: ['pom.xml'],
    async read(text) {
      const elements = await parseXmlElements(text);
      const artifacts = elements
        .filter(({ name }) => ['dependency', 'plugin', 'parent'].includes(name))
        .map(coordinates);
      const members = elements.filter(({ name }) => name === 'module').map((it) => it.text.trim());
      return withMembers(matchSigns(JVM_SIGNS, artifacts), members, 'Maven modules');
    },
  },
  {
    paths: ['build.gradle', 'build.gradle.kts'],
    read(text) {
      const code = withoutComments(text);
      const names = quotedIn(code).map(withoutVersion);
      if (/\bkotlin\("|\bplugins\.kotlin/.test(code)) names.push('org.jetbrains.kotlin.jvm');
      return { clues: matchSigns(JVM_SIGNS, names) };
    },
  },
  {
    paths: ['settings.gradle', 'settings.gradle.kts'],
    read(text) {
      const includes = withoutComments(text).match(
        /\binclude\b[\s(,]*(?:["'][\w:.-]+["'][\s,]*)+/g,
      );
      const members = (includes ?? [])
        .flatMap(quotedIn)
        .map((project) => project.replace(/^:/, '').replaceAll(':', '/'));
      // A new Gradle project has a single subproject, and is no monorepo for that.
      return members.length > 1
        ? withMembers([], members, 'Gradle multi-project')
        : { clues: [], members };
    },
  },
  {
    paths: ['gradle/libs.versions.toml'],
    async read(text) {
      const toml = await parseToml(text);
      const names = [at(toml, 'libraries'), at(toml, 'plugins')].flatMap(values).flatMap((it) => {
        const parts = strings([at(it, 'group'), at(it, 'name')]).join(':');
        return strings([it, at(it, 'module'), at(it, 'id'), parts]).map(withoutVersion);
      });
      return { clues: matchSigns(JVM_SIGNS, names) };
    },
  },
];
