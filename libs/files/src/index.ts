export { decodeText, encodeLike } from './encoding';
export { makeFolder } from './folders';
export { replaceFile } from './replace';
