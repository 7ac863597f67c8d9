export { decodeText, encodeLike } from './encoding';
export { replaceFile } from './replace';
