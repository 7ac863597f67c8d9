export { type DiffLine, readDiff } from './diff';
export { oneLine, quoteQuestion } from './excerpts';
export { type Block, type Item, readMarkdown } from './markdown';
export { plainText, type Span } from './spans';
export { visible } from './visible';
