export { thisDesktop } from './desktop';
export { findBrowser } from './find-browser';
export { createLocalInbox, type LocalInbox } from './local-inbox';
