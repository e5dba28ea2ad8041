import type { Database } from "../db/database.js";
import type { Caller } from "./access/caller.js";
import type { Feed } from "./feed.js";
import type { Registry } from "./registry.js";

/** What every read and write takes: where campaigns are kept, and who is asking. */
export interface Session {
  db: Database;
  feed: Feed;
  registry: Registry;
  caller: Caller;
  /** What the caller was identified by, where they came with a token. */
  token?: string;
  /** Asked each time, as it can be replaced while the server runs. Left out where nobody signs in. */
  adminToken?: () => string;
  /** Counts a try at a sign-in code, and throws if the caller has made too many. */
  countSignIn?: () => Promise<void>;
  /** Hears of each commit that stored events. */
  onCommit?: (size: CommitSize) => void;
  /** Where other devices find the server. Asked each time, as a laptop changes networks. */
  networkUrls?: () => string[];
}

export interface CommitSize {
  commands: number;
  events: number;
}
