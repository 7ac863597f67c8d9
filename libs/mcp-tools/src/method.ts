/** Loaded when it is wanted, so that a server that only asks never loads the engine. */
export async function readMethod(): Promise<string> {
  const { METHOD } = await import('@askfirst/engine');
  return METHOD;
}
