import type { Page } from 'playwright-core';

/** Where these words of the details are in the window, once they are in sight. */
export function boxOf(
  page: Page,
  words: string,
): Promise<{ left: number; right: number; middle: number }> {
  return page.locator('.commentable').evaluate((details, words) => {
    const walker = document.createTreeWalker(details, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.textContent?.includes(words));
    const text = walker.currentNode as Text;
    const range = new Range();
    range.setStart(text, text.data.indexOf(words));
    range.setEnd(text, range.startOffset + words.length);
    text.parentElement?.scrollIntoView({ block: 'nearest' });
    const { left, right, top, bottom } = range.getBoundingClientRect();
    return { left, right, middle: (top + bottom) / 2 };
  }, words);
}

export async function dragOver(page: Page, first: string, last = first): Promise<void> {
  const [from, to] = [await boxOf(page, first), await boxOf(page, last)];
  await page.mouse.move(from.left + 1, from.middle);
  await page.mouse.down();
  await page.mouse.move(to.right - 1, to.middle, { steps: 3 });
  await page.mouse.up();
}

export async function comment(page: Page, words: string, text: string): Promise<void> {
  await dragOver(page, words);
  await page.getByRole('button', { name: 'Comment', exact: true }).click();
  await page.getByRole('textbox', { name: 'Comment' }).fill(text);
  await page.getByRole('button', { name: 'Done' }).click();
}
