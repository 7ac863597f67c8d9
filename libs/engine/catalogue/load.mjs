// Reads the catalogue for tests and for the build. A bundle holds what this exports in its place,
// so the built engine reads no file (see tools/bundle/catalogue.mjs).
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';

const locate = (path) => new URL(path, import.meta.url);
const list = (folder) =>
  readdirSync(locate(folder))
    .filter((name) => !name.startsWith('.'))
    .sort();

function read(path) {
  try {
    return parse(readFileSync(locate(path), 'utf8'));
  } catch (error) {
    throw new Error(`catalogue/${path}: ${error.message}`, { cause: error });
  }
}

const shared = read('shared.yaml');

function readSubject(role, file) {
  const subject = read(`subjects/${role}/${file}`);
  // An unknown name is left in place, for the schema to refuse.
  const decisions = subject?.decisions?.map(
    (entry) => shared.find(({ topic }) => topic === entry.shared) ?? entry,
  );
  return { name: basename(file, '.yaml'), role, ...subject, decisions };
}

export default {
  subjects: list('subjects').flatMap((role) =>
    list(`subjects/${role}`).map((file) => readSubject(role, file)),
  ),
  technologies: read('technologies.yaml'),
  synonyms: read('synonyms.yaml'),
  words: read('words.yaml'),
  patterns: read('patterns.yaml'),
};
