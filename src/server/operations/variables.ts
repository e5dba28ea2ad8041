import {
  assertInputType,
  coerceInputValue,
  GraphQLError,
  type GraphQLSchema,
  typeFromAST,
  type VariableDefinitionNode,
} from "graphql";

/**
 * The values in the variables that can't be read, each with its `inputPath`, so that a form can
 * mark the field. graphql-js gives that path only inside the text of its message.
 */
export function unreadableValues(
  schema: GraphQLSchema,
  definitions: readonly VariableDefinitionNode[],
  given: Record<string, unknown>,
  max: number,
): GraphQLError[] {
  const errors: GraphQLError[] = [];
  for (const definition of definitions) {
    const name = definition.variable.name.value;
    if (!Object.hasOwn(given, name)) continue;
    const type = assertInputType(typeFromAST(schema, definition.type));
    coerceInputValue(given[name], type, (path, value, error) => {
      if (errors.length === max) return;
      const inputPath = [name, ...path.map(String)];
      const cause =
        value === null ? "is needed, and can't be null." : `can't be read: ${error.message}`;
      const options = { nodes: definition, extensions: { inputPath } };
      errors.push(new GraphQLError(`${inputPath.join(".")} ${cause}`, options));
    });
  }
  return errors;
}
