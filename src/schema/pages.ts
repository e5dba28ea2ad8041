import { type ClassType, Int } from "type-graphql";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type Page } from "../campaign/reads/pages.js";
import { ArgsType, Defaulted, Field, ObjectType, Optional } from "./decorators.js";
import { StandsFor, type ValueOf } from "./typing.js";

@ArgsType()
export class PageArgs {
  @Defaulted(() => Int, DEFAULT_PAGE_SIZE, `How many to return, at most ${MAX_PAGE_SIZE}.`)
  first!: number;

  @Optional(() => String, "The `endCursor` of the page before.")
  after?: string | null;
}

@ObjectType("PageInfo", "Where a page ends.")
class PageInfoType extends StandsFor<Page<unknown>["pageInfo"]> {
  @Field(() => Boolean, "Whether more follow.")
  hasNextPage!: boolean;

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
  class Connection extends StandsFor<Page<object>> {
    @Field(() => [node()], "The page's rows.")
    nodes!: object[];

    @Field(() => [Edge], "The same rows, each with its cursor.")
    edges!: Page<object>["edges"];

    @Field(() => PageInfoType, "Where the page ends.")
    pageInfo!: Page<object>["pageInfo"];
  }
  return Connection;
}
