export { visible } from './visible';
