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

/** How a server's entry is laid out. */
export interface EntryLayout {
  /** By default, `mcpServers`. */
  serversAt?(config: Table): Path;
  type?: string;
  /** `command` is a list that includes the arguments, and `env` is called `environment`. */
  hasCommandList?: boolean;
  /** The entry's limit on a tool call. */
  timeout?: { key: string; perSecond: number };
}

export interface ClientSetup extends EntryLayout {
  file: string;
  /** By default, JSON. A name, so that a client's description loads no parser. */
  format?: 'json' | 'toml';
  /** Its docs show neither comments nor trailing commas. */
  isPlainJson?: boolean;
  /** Said after every setup. */
  caveat?: string;
  /** A file that holds the rules; `preamble` starts a new one. */
  rules: { file: string; preamble?: string } | ByHand;
  allow: { inEntry: Table } | ApprovalFile | ByHand;
  hooks?: HooksSetup;
}
