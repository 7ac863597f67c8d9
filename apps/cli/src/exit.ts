export const EXIT = {
  failure: 1,
  wrongCall: 2,
  refused: 3,
  notInTime: 4,
  interrupted: 130,
} as const;

/** The command line is at fault. */
export class WrongCall extends Error {}
