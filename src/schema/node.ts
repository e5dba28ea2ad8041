import * as gql from "type-graphql";
import { Field, ObjectType } from "./decorators.js";
import { StandsFor } from "./typing.js";

export interface TypedNode {
  id: string;
  typeName: string;
}

@gql.InterfaceType("Node", {
  description: "Anything that `node` finds by its id, which is unique among all types.",
  resolveType: ({ typeName }: TypedNode) => typeName,
})
export class NodeInterface extends StandsFor<TypedNode> {
  @Field(() => gql.ID, "Its id.")
  id!: string;
}

/** An `ObjectType` with an id. It also needs a row in `resolvers/nodes.ts`. */
export function NodeType(name: string, description: string): ReturnType<typeof ObjectType> {
  return ObjectType(name, description, NodeInterface);
}
