import type { HooksSetup } from '../hooks/types';
import type { Path, Table } from './formats/format';

/** Where programs keep a user's configuration. */
export interface Folders {
  home: string;
  xdgConfig: string;
  /** The system's own place for desktop applications. */
  applications: string;
}

/** What the user is told to do where setup has no file to edit. */
interface ByHand {
  byHand: string;
}

/** A JSON file that holds approvals, and what it should hold given what it does. */
interface ApprovalFile {
  file: string;
  approve(current: Table): { wanted: Table; note?: string } | ByHand;
}

interface RulesFile {
  file: string;
  /** Starts a new file. */
  preamble?: string;
  /** The client reads only so many characters of it. */
  limit?: number;
}

export type Rules = RulesFile | ByHand;

/** What both setup and doctor point out. */
export interface Concern {
  message: string;
  fix: string;
}

/** How a server's entry is laid out. */
export interface EntryLayout {
  /** By default, `mcpServers`. */
  serversAt?(config: Table): Path;
  type?: string;
  /** `command` is a list that includes the arguments, and `env` is called `environment`. */
  hasCommandList?: boolean;
  /** Further fields that an entry needs. The user's own values stay. */
  defaults?: Table;
  /** The entry's limit on a tool call. */
  timeout?: { key: string; perSecond: number };
}

export interface ClientSetup extends EntryLayout {
  file: string;
  /** Where an earlier version or install of the client read it. */
  formerFile?: string;
  /** By default, JSON. A name, so that a client's description loads no parser. */
  format?: 'json' | 'toml';
  /** Its docs show neither comments nor trailing commas. */
  isPlainJson?: boolean;
  /** Said after every setup. */
  caveat?: string;
  /** What else `file` must hold, given what it does, for the client to start the entry. */
  admit?(config: Table): Table;
  /** What in `file` keeps the client from starting the entry. */
  obstacles?(config: Table): Concern[];
  /** A function, where `file` has a say in it. */
  rules: Rules | ((config: Table) => Rules);
  allow: { inEntry: Table } | ApprovalFile | ByHand;
  hooks?: HooksSetup;
}
