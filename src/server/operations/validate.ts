// Everything that is checked before an operation runs, whether it came by HTTP or over a socket.
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  type OperationDefinitionNode,
  specifiedRules,
  UniqueFragmentNamesRule,
  validate,
  type ValidationRule,
  ValuesOfCorrectTypeRule,
} from "graphql";
import { AggregateGraphQLError, MAX_ERRORS, withCode } from "../errors.js";
import { checkDocumentSize, checkVariablesSize, fragmentsOf } from "./size.js";
import { coerceVariables } from "./variables.js";

/** With these passed, a walk from the operations ends and reaches every fragment. */
const FRAGMENT_RULES = [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule];
const VALUE_RULES = [ValuesOfCorrectTypeRule];
const OTHER_RULES = specifiedRules.filter(
  (rule) => rule !== ValuesOfCorrectTypeRule && !FRAGMENT_RULES.some((each) => each === rule),
);

const CHARACTERS_PER_SELECTION = 4;

export interface OperationRequest {
  document: DocumentNode;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

interface ValidDocument {
  fragments: Record<string, FragmentDefinitionNode>;
  /** Whether its operations' collected fields are kept for as long as it is. */
  isPlanKept: boolean;
}

export interface ValidOperation extends ValidDocument, OperationRequest {
  schema: GraphQLSchema;
  definition: OperationDefinitionNode;
  /** Coerced, with their defaults filled in. */
  variableValues: Record<string, unknown>;
}

export type Validate = (request: OperationRequest) => ValidOperation;

/** The function that it returns throws what is wrong. It validates each document once. */
export function createValidate(schema: GraphQLSchema): Validate {
  const validDocuments = new WeakMap<DocumentNode, ValidDocument>();

  return ({ document, operationName, variables }) => {
    const definition = chooseOperation(schema, document, operationName);
    const valid = validDocuments.get(document) ?? validateDocument(schema, document);
    validDocuments.set(document, valid);
    const given = variables ?? {};
    checkVariablesSize(given);
    const variableValues = coerceVariables(schema, definition.variableDefinitions ?? [], given);
    const { fragments, isPlanKept } = valid;
    return { schema, document, definition, fragments, isPlanKept, variables, variableValues };
  };
}

function chooseOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  name: string | null | undefined,
): OperationDefinitionNode {
  const operation = getOperationAST(document, name);
  if (operation && schema.getRootType(operation.operation)) return operation;
  const message = operation
    ? `The API has no ${operation.operation}s.`
    : name == null
      ? "The query must hold one operation, or `operationName` must say which to run."
      : `The query has no operation named "${name}".`;
  throw withCode("OPERATION_RESOLUTION_FAILURE", new GraphQLError(message));
}

function validateDocument(schema: GraphQLSchema, document: DocumentNode): ValidDocument {
  function check(rules: readonly ValidationRule[], code: string): void {
    const errors = validate(schema, document, rules, { maxErrors: MAX_ERRORS });
    if (errors.length > 0) throw new AggregateGraphQLError(errors.map((e) => withCode(code, e)));
  }

  check(FRAGMENT_RULES, "GRAPHQL_VALIDATION_FAILED");
  const { selections, hasDirectives } = checkDocumentSize(document);
  check(OTHER_RULES, "GRAPHQL_VALIDATION_FAILED");
  // A wrong value is the same mistake in the query's text as in a variable.
  check(VALUE_RULES, "BAD_USER_INPUT");
  // A directive makes those fields depend on the variables, and fragments can make them dwarf the text.
  const isCompact = selections * CHARACTERS_PER_SELECTION <= (document.loc?.end ?? 0);
  const fragments = Object.fromEntries(fragmentsOf(document));
  return { fragments, isPlanKept: isCompact && !hasDirectives };
}
