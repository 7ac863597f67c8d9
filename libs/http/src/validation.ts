import { type AskfirstError, validate } from '@askfirst/protocol';
import type { FastifySchemaCompiler } from 'fastify';
import { Compile, type Validator } from 'typebox/schema';
import type { TObject } from 'typebox/type';

/** A query string holds only text, so its numbers and booleans are read here. A body's never are. */
function readQuery({ properties }: TObject, query: Record<string, unknown>): unknown {
  const read = (name: string, value: unknown): unknown => {
    const { type } = (properties[name] ?? {}) as { type?: string };
    if (type === 'integer' && /^-?\d+$/.test(String(value))) return Number(value);
    if (type === 'number' && /^-?\d+(\.\d+)?$/.test(String(value))) return Number(value);
    if (type === 'boolean' && (value === 'true' || value === 'false')) return value === 'true';
    return value;
  };
  return Object.fromEntries(
    Object.entries(query).map(([name, value]) => [name, read(name, value)]),
  );
}

/** The protocol's own validation, so that every surface words an error alike and coerces nothing. */
export const compileValidator: FastifySchemaCompiler<TObject> = ({ schema, httpPart }) => {
  // On first use, so that start-up pays for no route.
  let compiled: Validator | undefined;
  return (data) => {
    try {
      const value = httpPart === 'querystring' ? readQuery(schema, data) : data;
      compiled ??= Compile(schema);
      return { value: compiled.Check(value) ? value : validate(schema, value, `the ${httpPart}`) };
    } catch (error) {
      return { error: error as AskfirstError };
    }
  };
};
