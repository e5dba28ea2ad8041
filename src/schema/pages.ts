import { ArgsType, type ClassType, Int } from "type-graphql";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type PageRequest } from "../campaign/reads/pages.js";
import { Defaulted, Field, ObjectType, Optional } from "./decorators.js";

@ArgsType()
export class PageArgs implements PageRequest {
  @Defaulted(() => Int, DEFAULT_PAGE_SIZE, `How many to return, at most ${MAX_PAGE_SIZE}.`)
  first!: number;

  @Optional(() => String, "The `endCursor` of the page before.")
  after?: string | null;
}

@ObjectType("PageInfo", "Where a page ends.")
class PageInfoType {
  @Field(() => Boolean, "Whether more follow.")
  hasNextPage!: boolean;

  @Optional(() => String, "Pass it as `after` for the next page. Null on an empty page.")
  endCursor!: string | null;
}

/** Declares `NameConnection` and `NameEdge`. A field of that type resolves to a `Page`. */
export function connectionOf(name: string, node: () => ClassType): ClassType {
  @ObjectType(`${name}Edge`, `One ${name} and its place in the list.`)
  class Edge {
    @Field(() => String, "Pass it as `after` to go on from here.")
    cursor!: string;

    @Field(node, `The ${name}.`)
    node!: unknown;
  }

  @ObjectType(`${name}Connection`, `One page of a list of ${name}.`)
  class Connection {
    @Field(() => [node()], "The page's rows.", { listSize: 1 })
    nodes!: unknown[];

    @Field(() => [Edge], "The same rows, each with its cursor.", { listSize: 1 })
    edges!: Edge[];

    @Field(() => PageInfoType, "Where the page ends.")
    pageInfo!: PageInfoType;
  }
  return Connection;
}
