import { loadServerFactory } from '@askfirst/mcp-tools';

export const createMcpServer = await loadServerFactory();
