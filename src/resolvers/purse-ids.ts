import { getNamedType, type GraphQLInputType, isInputObjectType } from "graphql";
import { asOwnerId } from "../engine/records.js";

const NAMES_AN_OWNER = /(owner|payer)Ids?$/i;

/** Lets a purse's id stand for its owner's, anywhere in a mutation's input. */
export function withOwnerIds(value: unknown, inputType: GraphQLInputType, field = ""): unknown {
  if (typeof value === "string") return NAMES_AN_OWNER.test(field) ? asOwnerId(value) : value;
  if (Array.isArray(value)) return value.map((each) => withOwnerIds(each, inputType, field));
  const type = getNamedType(inputType);
  if (value == null || !isInputObjectType(type)) return value;
  const given = { ...value } as Record<string, unknown>;
  for (const { name, type: fieldType } of Object.values(type.getFields())) {
    if (name in given) given[name] = withOwnerIds(given[name], fieldType, name);
  }
  return given;
}
