import {
  fromFormat1,
  type Session,
  type StoredDecisions,
  type StoredImage,
} from '@askfirst/protocol';
import { DECISIONS_START } from '../decisions';
import { toSession } from '../rows';
import type { Losses, SaveDecisions, SaveSession } from '../types';
import { type FoundRow, scanRows } from './records';

/** The same in every format. */
const STATE_COLUMN = 10;

type Reader = FoundRow['readWhole'];

interface Tables {
  states: Map<number, Reader>;
  contents: Map<number, Reader>;
  /** By their session's id. */
  images: Map<string | undefined, Reader[]>;
  decisions: Reader[];
}

/** Tells a row's table by its shape, because the page that names the tables may be lost. */
function sortRows(descriptor: number): Tables {
  const states = new Map<number, Reader>();
  const contents = new Map<number, Reader>();
  const images = new Map<string | undefined, Reader[]>();
  const decisions: Reader[] = [];
  for (const { rowid, start, readWhole } of scanRows(descriptor)) {
    const [first, second, third] = start;
    if (first === undefined && start.length > STATE_COLUMN) states.set(rowid, readWhole);
    else if (first === undefined && second?.startsWith('{')) contents.set(rowid, readWhole);
    else if (second?.startsWith(DECISIONS_START)) decisions.push(readWhole);
    else if (third?.startsWith('image/'))
      images.set(first, [...(images.get(first) ?? []), readWhole]);
  }
  return { states, contents, images, decisions };
}

function joinSession(state?: string, content?: string): Session | undefined {
  try {
    return fromFormat1(toSession({ document: `[${state},${content}]` }));
  } catch {
    return undefined;
  }
}

function toDecisions(read: Reader): StoredDecisions[] {
  try {
    return [JSON.parse(read()?.[1] ?? '')];
  } catch {
    return [];
  }
}

function toImage(read: Reader): StoredImage[] {
  const [, id, mimeType, data] = read() ?? [];
  return data === undefined ? [] : [{ id, mimeType, data } as StoredImage];
}

export async function salvageSessions(
  descriptor: number,
  save: SaveSession,
  saveDecisions: SaveDecisions,
): Promise<Losses> {
  const { states, contents, images, decisions } = sortRows(descriptor);
  const losses = { lostSessions: 0, lostImages: 0 };
  // A session has a row in both tables, so either one shows what the other has lost.
  for (const seq of new Set([...states.keys(), ...contents.keys()])) {
    const session = joinSession(states.get(seq)?.()?.[STATE_COLUMN], contents.get(seq)?.()?.[1]);
    if (!session) {
      losses.lostSessions += 1;
      continue;
    }
    const found = (images.get(session.sessionId) ?? []).flatMap(toImage);
    const wanted = new Set(
      [...session.answers, ...(session.replaced ?? [])].flatMap(
        (answer) => answer.images?.map(({ id }) => id) ?? [],
      ),
    );
    found.forEach(({ id }) => wanted.delete(id));
    losses.lostImages += wanted.size;
    await save(session, found);
  }
  decisions.flatMap(toDecisions).forEach((stored) => saveDecisions(stored));
  return losses;
}
