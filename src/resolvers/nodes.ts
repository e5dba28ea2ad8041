// Anything with an id, by that id alone, as Relay refetches it.
import * as gql from "type-graphql";
import { NODE_READS } from "../campaign/features.js";
import { MAX_PAGE_SIZE } from "../engine/reads/pages.js";
import { UnreadableInput } from "../rules/problems.js";
import type { IdArgs } from "../schema/arguments.js";
import { Arg } from "../schema/decorators.js";
import { NodeInterface, type TypedNode } from "../schema/node.js";
import type { Context } from "./context.js";
import { Ctx, FieldsOf, QueryById, Resolver } from "./decorators.js";

/** An id doesn't tell its type, so each is tried in turn. */
async function findNode(context: Context, id: string): Promise<TypedNode | null> {
  for (const [typeName, read] of NODE_READS) {
    const value = await context.load(read, id);
    if (value) return { ...value, typeName };
  }
  return null;
}

@Resolver()
export class NodeResolver extends FieldsOf<unknown> {
  @QueryById(() => NodeInterface, "Anything that has an id.")
  node = (_root: unknown, context: Context, { id }: IdArgs): Promise<TypedNode | null> =>
    findNode(context, id);

  // The decorators that tsc checks have no list of nullable elements.
  @gql.Query(() => [NodeInterface], {
    nullable: "items",
    description: `\`node\` for each of up to ${MAX_PAGE_SIZE} ids, in order.`,
  })
  nodes(
    @Ctx() context: Context,
    @Arg("ids", () => [gql.ID], "Their ids.") ids: string[],
  ): Promise<(TypedNode | null)[]> {
    if (ids.length > MAX_PAGE_SIZE)
      throw new UnreadableInput(`\`ids\` must hold at most ${MAX_PAGE_SIZE}, not ${ids.length}.`);
    return Promise.all(ids.map((id) => findNode(context, id)));
  }
}
