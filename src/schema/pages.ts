import * as gql from "type-graphql";
import { type ClassType, Int } from "type-graphql";
import type { Loader } from "../engine/reads/by-key.js";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type Page } from "../engine/reads/pages.js";
import { ArgsType, Field, ObjectType, Optional, Root } from "./decorators.js";
import { StandsFor, type ValueOf } from "./typing.js";

@ArgsType()
export class PageArgs {
  @Optional(() => Int, `How many to return, at most ${MAX_PAGE_SIZE}. Null only beside \`last\`.`, {
    defaultValue: DEFAULT_PAGE_SIZE,
  })
  first?: number | null;

  @Optional(() => String, "The `endCursor` of the page before.")
  after?: string | null;

  @Optional(
    () => Int,
    `How many to return from the end, at most ${MAX_PAGE_SIZE}. With it, \`first\` is ignored.`,
  )
  last?: number | null;

  @Optional(() => String, "The `startCursor` of the page that follows.")
  before?: string | null;
}

@ObjectType("PageInfo", "Where a page starts and ends.")
class PageInfoType extends StandsFor<Page<unknown>["pageInfo"]> {
  @Field(() => Boolean, "Whether more follow.")
  hasNextPage!: boolean;

  @Field(() => Boolean, "Whether more come before.")
  hasPreviousPage!: boolean;

  @Optional(
    () => String,
    "Pass it as `before`, with `last`, for the page before. Null on an empty page.",
  )
  startCursor!: string | null;

  @Optional(() => String, "Pass it as `after` for the next page. Null on an empty page.")
  endCursor!: string | null;
}

/** Declares `NameConnection` and `NameEdge`. */
export function connectionOf<Node extends ClassType>(
  name: string,
  node: () => Node,
): ClassType<StandsFor<Page<ValueOf<Node>>>>;
export function connectionOf(name: string, node: () => ClassType): ClassType {
  @ObjectType(`${name}Edge`, `One ${name} and its place in the list.`)
  class Edge extends StandsFor<Page<object>["edges"][number]> {
    @Field(() => String, "Pass it as `after` to go on from here.")
    cursor!: string;

    @Field(node, `The ${name}.`)
    node!: object;
  }

  @ObjectType(`${name}Connection`, `One page of a list of ${name}.`)
  class Connection extends StandsFor<Page<object>, "count"> {
    @Field(() => [node()], "The page's rows.")
    nodes!: object[];

    @Field(() => [Edge], "The same rows, each with its cursor.")
    edges!: Page<object>["edges"];

    @Field(() => PageInfoType, "Where the page starts and ends.")
    pageInfo!: Page<object>["pageInfo"];

    @Field(() => Int, "How many rows the whole list has, as far as the caller may see them.")
    async totalCount(@Root() page: Page<object>, @gql.Ctx() loader: Loader): Promise<number> {
      return page.count(loader);
    }
  }
  return Connection;
}

export const BY_NAME = "Only those whose name holds each of these words, in any case or accents.";
