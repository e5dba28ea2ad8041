// The text of src/client/schema.ts: what a client's cache must know of the schema.
import {
  getNamedType,
  getNullableType,
  type GraphQLNamedType,
  type GraphQLSchema,
  isAbstractType,
  isListType,
  isObjectType,
  isScalarType,
  isSpecifiedScalarType,
} from "graphql";

export function printClientSchema(schema: GraphQLSchema): string {
  const types = Object.values(schema.getTypeMap())
    .filter(({ name }) => !name.startsWith("__"))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const roots: unknown[] = [
    schema.getQueryType(),
    schema.getMutationType(),
    schema.getSubscriptionType(),
  ];
  const isValue = (type: GraphQLNamedType): boolean =>
    isObjectType(type) &&
    !roots.includes(type) &&
    !type.getInterfaces().some(({ name }) => name === "Node");

  const listsOfValues = types
    .filter(isObjectType)
    .filter((type) => !isValue(type))
    .flatMap((type) =>
      Object.values(type.getFields())
        .filter(
          (field) => isListType(getNullableType(field.type)) && isValue(getNamedType(field.type)),
        )
        .map((field) => `${type.name}.${field.name}`),
    );
  const possibleTypes = types.filter(isAbstractType).map((type) => {
    const names = schema.getPossibleTypes(type).map(({ name }) => name);
    return `  ${type.name}: ${list(names, "  ")},\n`;
  });
  const scalars = types.filter((type) => isScalarType(type) && !isSpecifiedScalarType(type));

  return `// Written by \`npm run schema\`. Don't edit.

export type ScalarName = ${scalars.map(({ name }) => `"${name}"`).join(" | ")};

/** The types of each interface, for Apollo's \`InMemoryCache\`. */
export const possibleTypes: Record<string, string[]> = {
${possibleTypes.join("")}};

/** The object types that have no identity. */
export const VALUE_TYPES = ${list(types.filter(isValue).map(({ name }) => name))};

/** The lists of those, on the other types. */
export const LISTS_OF_VALUES = ${list(listsOfValues)};
`;
}

function list(names: string[], indent = ""): string {
  return `[\n${names
    .sort()
    .map((name) => `${indent}  "${name}",\n`)
    .join("")}${indent}]`;
}
