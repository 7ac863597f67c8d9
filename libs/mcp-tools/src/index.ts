export { DEFAULT_TIMEOUT_SECONDS, type ToolHost } from './host';
export { createMcpServer } from './server';
export { TOOLS } from './tools';
