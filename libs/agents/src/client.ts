import type { FormHabits } from './form';
import type { ClientHooks } from './hooks/types';
import type { ModelUse } from './model/types';
import type { ClientSetup, Folders } from './setup/types';

/** All that askfirst knows of one coding client. */
export interface CodingClient {
  title: string;
  /** What `askfirst setup` takes besides its name. */
  shortName?: string;
  /** What it calls itself to an MCP server. */
  mcpName?: string;
  /** The key of a call's `_meta` that names its chat. */
  conversationKey?: string;
  /** It can leave a call, and drop its result, without cancelling it. */
  dropsResults?: boolean;
  /** Set for the commands that its agent runs. */
  shellVariable?: string;
  /** Absent if it has no forms, or their habits are not known. */
  form?: FormHabits;
  /** Absent if askfirst has no hooks for it. */
  hooks?: ClientHooks;
  /** Its user-level configuration on this machine. `docs/setup.md` gives the sources. */
  setup(folders: Folders): ClientSetup;
}

/** One that can write a round's questions. Its name is in `AGENT_NAMES`. */
export interface ModelClient<Event = never> extends CodingClient {
  model: ModelUse<Event>;
}
