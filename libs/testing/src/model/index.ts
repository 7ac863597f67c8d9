export { startModelStandIn } from './stand-in';
export type * from './types';
