export * from './model';
export * from './programs';
export * from './scratch';
export * from './until';
