export { inboxRoutes } from './plugin';
