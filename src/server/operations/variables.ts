import {
  assertInputType,
  coerceInputValue,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  typeFromAST,
  type VariableDefinitionNode,
} from "graphql";
import { AggregateGraphQLError, MAX_ERRORS, withCode } from "../errors.js";

/** The variables with their defaults filled in. Throws what is wrong with them. */
export function coerceVariables(
  schema: GraphQLSchema,
  definitions: readonly VariableDefinitionNode[],
  given: Record<string, unknown>,
): Record<string, unknown> {
  const result = getVariableValues(schema, definitions, given, { maxErrors: MAX_ERRORS });
  if (!result.errors) return result.coerced;
  const located = unreadableValues(schema, definitions, given);
  const errors = located.length > 0 ? located : result.errors;
  throw new AggregateGraphQLError(errors.map((error) => withCode("BAD_USER_INPUT", error)));
}

/**
 * The values in the variables that can't be read, each with its `inputPath`, so that a form can
 * mark the field. graphql-js gives that path only inside the text of its message.
 */
function unreadableValues(
  schema: GraphQLSchema,
  definitions: readonly VariableDefinitionNode[],
  given: Record<string, unknown>,
): GraphQLError[] {
  const errors: GraphQLError[] = [];
  try {
    for (const definition of definitions) {
      const name = definition.variable.name.value;
      if (!Object.hasOwn(given, name)) continue;
      const type = assertInputType(typeFromAST(schema, definition.type));
      coerceInputValue(given[name], type, (path, value, error) => {
        const inputPath = [name, ...path.map(String)];
        const cause =
          value === null ? "is needed, and can't be null." : `can't be read: ${error.message}`;
        const options = { nodes: definition, extensions: { inputPath } };
        errors.push(new GraphQLError(`${inputPath.join(".")} ${cause}`, options));
        // Only a throw stops graphql-js, which would go on to suggest a name for each unknown one.
        if (errors.length === MAX_ERRORS) throw error;
      });
    }
  } catch (error) {
    if (errors.length < MAX_ERRORS) throw error;
  }
  return errors;
}
