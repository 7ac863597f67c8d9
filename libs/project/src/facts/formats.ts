import type { XmlElement } from '@rgrove/parse-xml';
import { lineAt, UnreadableFile } from '../files';

/** A parser's own message may quote the file, so only the line is passed on. */
function broken(format: string, line: number | undefined): UnreadableFile {
  return new UnreadableFile(`is not valid ${format}${line ? ` (line ${line})` : ''}`);
}

export async function parseJson(text: string): Promise<unknown> {
  const { parse } = await import('jsonc-parser');
  const errors: Parameters<typeof parse>[1] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw broken('JSON', lineAt(text, errors[0].offset));
  return value;
}

export async function parseToml(text: string): Promise<unknown> {
  const { parse } = await import('smol-toml');
  try {
    return parse(text);
  } catch (error) {
    throw broken('TOML', (error as { line?: number }).line);
  }
}

// The YAML and XML parsers are CommonJS, of which a bundle's `import()` gives only `default`.
// So each loads through a module of ours that imports it by name.

export async function parseYaml(text: string): Promise<unknown> {
  const { parse } = await import('./parsers/yaml');
  try {
    // Pretty errors and the check for repeated keys each take quadratic time.
    return parse(text, { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  } catch (error) {
    const offset = (error as { pos?: number[] }).pos?.[0];
    throw broken('YAML', offset === undefined ? undefined : lineAt(text, offset));
  }
}

/** An XML document's root element, as a list for `elementsAt`. */
export async function parseXml(text: string): Promise<XmlElement[]> {
  const parser = await import('./parsers/xml');
  try {
    const { root } = parser.parseXml(text.trimStart(), { ignoreUndefinedEntities: true });
    return root ? [root] : [];
  } catch (error) {
    throw broken('XML', (error as { line?: number }).line);
  }
}

/** The elements at a path below `parents`, in any letter case. `*` is any element. */
export function elementsAt(parents: XmlElement[], ...path: string[]): XmlElement[] {
  const step = (elements: XmlElement[], name: string): XmlElement[] =>
    elements
      .flatMap(({ children }) => children)
      .filter((child): child is XmlElement => child.type === 'element')
      .filter((child) => name === '*' || child.name.toLowerCase() === name.toLowerCase());
  return path.reduce(step, parents);
}

export function textAt(parent: XmlElement, ...path: string[]): string {
  return elementsAt([parent], ...path)[0]?.text.trim() ?? '';
}

export function attribute({ attributes }: XmlElement, name: string): string {
  const key = Object.keys(attributes).find((it) => it.toLowerCase() === name.toLowerCase());
  return attributes[key ?? ''] ?? '';
}

// A manifest that parses may still have any shape, so these give nothing in place of failing.

export function fields(value: unknown): Record<string, unknown> {
  const isTable = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isTable ? (value as Record<string, unknown>) : {};
}

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => fields(inner)[key], value);
}

export function keys(value: unknown): string[] {
  return Object.keys(fields(value));
}

export function values(value: unknown): unknown[] {
  return Object.values(fields(value));
}

export function strings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** For manifests that are programs or plain lists: each line's first capture of `pattern`. */
export function captureByLine(text: string, pattern: RegExp): string[] {
  return text.split('\n').flatMap((line) => pattern.exec(line.trim())?.[1] ?? []);
}

export function quotedIn(code: string): string[] {
  return (code.match(/"[^"\n]*"|'[^'\n]*'/g) ?? []).map((quoted) => quoted.slice(1, -1));
}
