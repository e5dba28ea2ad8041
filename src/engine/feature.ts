import type { BatchRead } from "./reads/by-key.js";
import type { FeatureParts } from "./registry.js";

/** All that a feature tells the rest of Forgebook. Undo, secrecy, the archive and `verify` follow. */
export interface Feature<Node extends string = string> extends FeatureParts {
  /** Each kind of event that it records, as the API describes it. A released one stays. */
  eventKinds: Record<string, string>;
  /** How `node` finds each of its GraphQL types that has an id. */
  nodes: Record<Node, BatchRead<{ id: string } | null>>;
}

/** Keeps the names of the nodes as a type. */
export function feature<Node extends string = never>(description: Feature<Node>): Feature<Node> {
  return description;
}
