// What each key does in a list to pick from.
import type { Input } from './input';

export interface ListStep {
  focus: number;
  effect?: 'open' | 'leave';
}

export function pressInList(focus: number, length: number, input: Input): ListStep {
  const moved = (by: number): ListStep => ({
    focus: length > 0 ? (focus + by + length) % length : 0,
  });
  switch ('key' in input && input.key) {
    case 'up':
    case 'previous':
      return moved(-1);
    case 'down':
    case 'next':
      return moved(1);
    case 'enter':
      return { focus, effect: length > 0 ? 'open' : 'leave' };
    case 'earlier':
      return { focus, effect: 'leave' };
    default:
      return { focus };
  }
}
