// Everything that is checked before an operation runs, whether it came by HTTP or over a socket.
import {
  type DocumentNode,
  getOperationAST,
  getVariableValues,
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
import { withCode } from "../errors.js";
import { LIMITS } from "../limits.js";
import { checkCost, type CostedOperation, highestCost } from "./cost.js";
import { checkDocumentSize, checkVariablesSize, fragmentsOf } from "./size.js";
import { unreadableValues } from "./variables.js";

const MAX_ERRORS = 20;

/** With these passed, a walk from the operations ends and reaches every fragment. */
const FRAGMENT_RULES = [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule];
const VALUE_RULES = [ValuesOfCorrectTypeRule];
const OTHER_RULES = specifiedRules.filter(
  (rule) => rule !== ValuesOfCorrectTypeRule && !FRAGMENT_RULES.some((each) => each === rule),
);

export interface OperationRequest {
  document: DocumentNode;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

/** What is known of a valid operation whatever its variables, kept as long as its document. */
export interface Plan extends CostedOperation {
  document: DocumentNode;
  /** The size of the document, with its fragments written out. */
  selections: number;
  isAlwaysAffordable: boolean;
}

export interface PreparedOperation {
  plan: Plan;
  /** Coerced, with their defaults filled in. */
  variables: Record<string, unknown>;
}

export type Prepare = (request: OperationRequest) => PreparedOperation;

/** The function that it returns throws what is wrong; `reasonsFor` lists it. */
export function createPrepare(schema: GraphQLSchema): Prepare {
  const plans = new WeakMap<OperationDefinitionNode, Plan>();

  return ({ document, operationName, variables: given }) => {
    const operation = chooseOperation(schema, document, operationName);
    const plan = plans.get(operation) ?? planOperation(schema, document, operation);
    plans.set(operation, plan);

    const variables = coerceVariables(plan, given ?? {});
    if (!plan.isAlwaysAffordable) checkCost(plan, variables);
    return { plan, variables };
  };
}

export function reasonsFor(thrown: unknown): unknown[] {
  return thrown instanceof InvalidOperation ? thrown.reasons : [thrown];
}

class InvalidOperation extends Error {
  readonly reasons: GraphQLError[];

  constructor(code: string, errors: readonly GraphQLError[]) {
    super(errors[0]?.message);
    this.reasons = errors.map((error) => withCode(code, error));
  }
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
  throw new InvalidOperation("OPERATION_RESOLUTION_FAILURE", [new GraphQLError(message)]);
}

function planOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): Plan {
  function check(rules: readonly ValidationRule[], code: string): void {
    const errors = validate(schema, document, rules, { maxErrors: MAX_ERRORS });
    if (errors.length > 0) throw new InvalidOperation(code, errors);
  }

  check(FRAGMENT_RULES, "GRAPHQL_VALIDATION_FAILED");
  const selections = checkDocumentSize(document);
  check(OTHER_RULES, "GRAPHQL_VALIDATION_FAILED");
  // A wrong value is the same mistake in the query's text as in a variable.
  check(VALUE_RULES, "BAD_USER_INPUT");

  const costed = { schema, operation, fragments: fragmentsOf(document) };
  const isAlwaysAffordable = highestCost(costed) <= LIMITS.cost;
  return { ...costed, document, selections, isAlwaysAffordable };
}

function coerceVariables(
  { schema, operation }: Plan,
  given: Record<string, unknown>,
): Record<string, unknown> {
  checkVariablesSize(given);
  const definitions = operation.variableDefinitions ?? [];
  const result = getVariableValues(schema, definitions, given, { maxErrors: MAX_ERRORS });
  if (!result.errors) return result.coerced;
  const located = unreadableValues(schema, definitions, given, MAX_ERRORS);
  throw new InvalidOperation("BAD_USER_INPUT", located.length > 0 ? located : result.errors);
}
