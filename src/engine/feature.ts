import type { BatchRead } from "./reads/by-key.js";
import type { FeatureParts } from "./registry.js";

/** All that a feature tells the rest of Forgebook. Undo, secrecy, the archive and `verify` follow. */
export interface Feature<
  Kind extends string = string,
  Node extends string = string,
> extends FeatureParts {
  /** Each kind of event that it records, as the API describes it. A released one stays. */
  eventKinds: Record<Kind, string>;
  /** How `node` finds each of its GraphQL types that has an id. */
  nodes: Record<Node, BatchRead<{ id: string } | null>>;
}

/** Keeps the names of the kinds and the nodes as types. */
export function feature<Kind extends string = never, Node extends string = never>(
  description: Feature<Kind, Node>,
): Feature<Kind, Node> {
  return description;
}
