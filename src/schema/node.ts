import * as gql from "type-graphql";
import type { NodeName } from "../campaign/features.js";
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

/** An `ObjectType` with an id. Its name must be among its feature's `nodes`. */
export function NodeType(name: NodeName, description: string): ReturnType<typeof ObjectType> {
  return ObjectType(name, description, NodeInterface);
}
