import {
  assertInputType,
  coerceInputValue,
  getVariableValues,
  GraphQLError,
  type GraphQLInputType,
  type GraphQLSchema,
  isNonNullType,
  typeFromAST,
  valueFromAST,
  type VariableDefinitionNode,
} from "graphql";
import { AggregateGraphQLError, MAX_ERRORS, withCode } from "../errors.js";
import { readerOf } from "./read-input.js";

/** The variables with their defaults filled in. Throws what is wrong with them. */
export function coerceVariables(
  schema: GraphQLSchema,
  definitions: readonly VariableDefinitionNode[],
  given: Record<string, unknown>,
): Record<string, unknown> {
  try {
    // A variable may be named `constructor`.
    const values = Object.create(null) as Record<string, unknown>;
    for (const definition of definitions) {
      const value = readVariable(schema, definition, given);
      if (value !== undefined) values[definition.variable.name.value] = value;
    }
    return values;
  } catch {
    const located = unreadableValues(schema, definitions, given);
    const { errors = [] } =
      located.length > 0
        ? { errors: located }
        : getVariableValues(schema, definitions, given, { maxErrors: MAX_ERRORS });
    throw new AggregateGraphQLError(errors.map((error) => withCode("BAD_USER_INPUT", error)));
  }
}

const variableTypes = new WeakMap<VariableDefinitionNode, GraphQLInputType>();

function typeOf(schema: GraphQLSchema, definition: VariableDefinitionNode): GraphQLInputType {
  const type =
    variableTypes.get(definition) ?? assertInputType(typeFromAST(schema, definition.type));
  variableTypes.set(definition, type);
  return type;
}

/** Undefined for one that may be left out, and is. */
function readVariable(
  schema: GraphQLSchema,
  definition: VariableDefinitionNode,
  given: Record<string, unknown>,
): unknown {
  const [name, type] = [definition.variable.name.value, typeOf(schema, definition)];
  if (Object.hasOwn(given, name)) return readerOf(type)(given[name]);
  if (definition.defaultValue) return valueFromAST(definition.defaultValue, type);
  return isNonNullType(type) ? readerOf(type)(null) : undefined;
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
      coerceInputValue(given[name], typeOf(schema, definition), (path, value, error) => {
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
