import type { ExecutionResult, OperationTypeNode } from "graphql";

/** An operation's answer, and what it took. */
export interface Executed {
  result: ExecutionResult;
  type: OperationTypeNode;
  /** By their names in the schema. A mutation that comes back with problems is "refused". */
  rootFields: { field: string; result: "ok" | "refused" | "error" }[];
  cost: number;
  seconds: number;
}
