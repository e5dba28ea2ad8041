// A stored change is read as if it were sent today. So it gets the defaults of fields that are newer
// than it is, and no command meets an input that the schema would have refused.
import { coerceInputValue, GraphQLError, type GraphQLInputType } from "graphql";
import type { ChangeReader } from "../../campaign/proposals/commands.js";
import { changesOf } from "../../engine/write/apply-changes.js";
import type { Command } from "../../engine/write/command.js";
import type { ChangeInputType } from "../../schema/history/changes.js";

let api: { changeInput: GraphQLInputType; commands: readonly Command[] } | undefined;

/** `ChangeInput` exists only once the schema is built, which needs the resolvers first. */
export function readChangesAs(changeInput: GraphQLInputType, commands: readonly Command[]): void {
  api = { changeInput, commands };
}

export const readChanges: ChangeReader = (sent) => {
  if (!api) throw new Error("Expected the schema to be built.");
  const { changeInput, commands } = api;
  try {
    return changesOf(
      sent.map((change) => coerceInputValue(change, changeInput) as ChangeInputType),
      commands,
    );
  } catch (error) {
    if (error instanceof GraphQLError) return null;
    throw error;
  }
};
