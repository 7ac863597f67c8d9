/** Every page of a list, each read when the one before it has been dealt with. */
export async function* pagesOf<Page extends { nextCursor?: string }>(
  read: (cursor: string | undefined) => Promise<Page>,
): AsyncGenerator<Page, void> {
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    cursor = page.nextCursor;
    yield page;
  } while (cursor !== undefined);
}

/** The sessions of every page together. */
export async function allPages<Item>(
  read: (cursor: string | undefined) => Promise<{ sessions: Item[]; nextCursor?: string }>,
): Promise<Item[]> {
  const pages: Item[][] = [];
  for await (const { sessions } of pagesOf(read)) pages.push(sessions);
  return pages.flat();
}
