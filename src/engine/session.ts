import type { Database } from "../db/database.js";
import type { Caller } from "./access/caller.js";
import type { Feed } from "./feed.js";
import { Registry } from "./registry.js";

/** What every read and write takes: where campaigns are kept, and who is asking. */
export interface Session {
  db: Database;
  feed: Feed;
  registry: Registry;
  caller: Caller;
  /** Hears of each commit that stored events. */
  onCommit?: (size: CommitSize) => void;
  /** Where other devices find the server. Asked each time, as a laptop changes networks. */
  networkUrls?: () => string[];
}

export interface CommitSize {
  commands: number;
  events: number;
}
