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

export async function parseYaml(text: string): Promise<unknown> {
  const { parse } = await import('yaml');
  try {
    // Pretty errors and the check for repeated keys each take quadratic time.
    return parse(text, { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  } catch (error) {
    const offset = (error as { pos?: number[] }).pos?.[0];
    throw broken('YAML', offset === undefined ? undefined : lineAt(text, offset));
  }
}

/** Every element of an XML document. */
export async function parseXmlElements(text: string): Promise<XmlElement[]> {
  const { parseXml } = await import('@rgrove/parse-xml');
  try {
    const { root } = parseXml(text.trimStart(), { ignoreUndefinedEntities: true });
    const elements = root ? [root] : [];
    for (const element of elements) {
      for (const child of childElements(element)) elements.push(child);
    }
    return elements;
  } catch (error) {
    throw broken('XML', (error as { line?: number }).line);
  }
}

export function childElements({ children }: XmlElement): XmlElement[] {
  return children.filter((child): child is XmlElement => child.type === 'element');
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
