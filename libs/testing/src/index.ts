export * from './agents';
export * from './api';
export * from './model';
export * from './programs';
export * from './sandbox';
export * from './scratch';
export * from './tmux';
export * from './until';
