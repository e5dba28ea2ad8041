// "Execution" in the GraphQL spec. graphql-js's own executor can't be paused or stopped, and
// collects the same fields again for each request. A test holds this one to its answers.
import {
  assertObjectType,
  defaultFieldResolver,
  defaultTypeResolver,
  getArgumentValues,
  type GraphQLAbstractType,
  GraphQLError,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  isLeafType,
  locatedError,
  responsePathAsArray,
} from "graphql";
import { LIMITS } from "../limits.js";
import { checkArguments } from "./arguments.js";
import type { Budget } from "./budget.js";
import { answerBytesOfValue, costOfArguments, COSTS } from "./cost.js";
import { type Completed, Failure, Parts, type Position } from "./completed.js";
import { Pacer } from "./pacer.js";
import {
  type CollectedField,
  collectSubfields,
  type Scope,
  type CollectedFields,
} from "./collect-fields.js";

interface Arguments {
  args: object;
  /** Charged each time that they are passed to a resolver. */
  cost: number;
}

const NO_ARGUMENTS: Arguments = { args: Object.freeze({}), cost: 0 };

export class Execution {
  readonly errors: GraphQLError[] = [];
  /** The response key of the mutation that is running. */
  currentMutation = "";
  private readonly pacer = new Pacer();
  private readonly coercedArguments = new Map<CollectedField, Arguments | Error>();

  constructor(
    private readonly scope: Scope,
    private readonly context: unknown,
    private readonly budget: Budget,
  ) {}

  /** The answer's `data`. The root's own cost is for the caller to charge. */
  async executeQuery(selection: CollectedFields): Promise<unknown> {
    return this.orNull(await this.executeFields(selection, this.scope.rootValue, undefined));
  }

  /** As `executeQuery`, but one field after another, and none after one that nulls the data. */
  async executeMutation({ fields, blankAnswer }: CollectedFields): Promise<unknown> {
    const data = blankAnswer();
    for (const field of fields) {
      this.currentMutation = field.responseKey;
      const value = await this.executeField(field, this.scope.rootValue, undefined);
      if (value instanceof Failure) return this.orNull(value);
      data[field.responseKey] = value;
    }
    return data;
  }

  private executeFields(selection: CollectedFields, source: unknown, prev?: Position): Completed {
    const answer = new Parts(selection.blankAnswer());
    for (const field of selection.fields) {
      if (!answer.add(field.responseKey, this.executeField(field, source, prev))) break;
    }
    return answer.whole();
  }

  private executeField(field: CollectedField, source: unknown, prev?: Position): Completed {
    if (this.budget.refusal) return null;
    const position = { prev, key: field.responseKey, typename: field.parentType.name, field };
    const { type } = field.definition;
    try {
      return this.completeOrNull(type, position, this.resolveField(position, source));
    } catch (error) {
      return this.fail(type, position, error);
    }
  }

  private resolveField(position: Position, source: unknown): unknown {
    const { definition, declaredCost } = position.field;
    if (!definition.resolve && declaredCost === 0) {
      const value = (source as Record<string, unknown> | undefined)?.[definition.name];
      if (typeof value !== "function" && definition.args.length === 0) return value;
    }
    const { resolve = defaultFieldResolver } = definition;
    const { args, cost } = this.argumentsOf(position.field);
    const run = (): unknown =>
      this.budget.refusal ? null : resolve(source, args, this.context, this.infoAt(position));
    if (declaredCost + cost === 0) return run();
    this.budget.charge(cost);
    return this.pacer.runToEnd(declaredCost + cost, run);
  }

  /** Coerced or refused once, however many rows have the field. */
  private argumentsOf(field: CollectedField): Arguments {
    if (field.definition.args.length === 0) return NO_ARGUMENTS;
    const coerced = this.coercedArguments.get(field) ?? coerceArguments(field, this.scope);
    this.coercedArguments.set(field, coerced);
    if (coerced instanceof Error) throw coerced;
    return coerced;
  }

  private infoAt(path: Position): GraphQLResolveInfo {
    const { schema, operation, fragments, variableValues, rootValue } = this.scope;
    const { definition, nodes: fieldNodes, parentType } = path.field;
    const { name: fieldName, type: returnType } = definition;
    // prettier-ignore
    return { fieldName, fieldNodes, returnType, parentType, path, schema, operation, fragments, variableValues, rootValue };
  }

  /** Waits for `value` if need be. A failure stops here if the position may be null. */
  private completeOrNull(type: GraphQLOutputType, position: Position, value: unknown): Completed {
    if (isPromiseLike(value)) {
      this.budget.charge(COSTS.wait);
      return Promise.resolve(value).then(
        (awaited) => this.completeOrNull(type, position, awaited),
        (error: unknown) => this.fail(type, position, error),
      );
    }
    try {
      const completed = this.completeValue(type, position, value);
      if (type instanceof GraphQLNonNull) return completed;
      return completed instanceof Promise
        ? completed.then((awaited) => this.orNull(awaited))
        : this.orNull(completed);
    } catch (error) {
      return this.fail(type, position, error);
    }
  }

  private completeValue(type: GraphQLOutputType, position: Position, value: unknown): Completed {
    if (this.budget.refusal) return null;
    if (value instanceof Error) throw value;
    if (type instanceof GraphQLNonNull) {
      if (value == null) throw wrongValue("Cannot return null for non-nullable field", position);
      return this.completeValue(type.ofType, position, value);
    }
    if (value == null) return null;
    if (type instanceof GraphQLObjectType) return this.completeObject(type, position, value);
    if (type instanceof GraphQLList) return this.completeList(type.ofType, position, value);
    if (!isLeafType(type)) return this.completeAbstract(type, position, value);
    const serialized = type.serialize(value);
    this.budget.charge(0, answerBytesOfValue(serialized));
    return serialized;
  }

  private completeObject(type: GraphQLObjectType, position: Position, value: unknown): Completed {
    const selection = collectSubfields(this.scope, position.field, type);
    if (!this.budget.charge(selection.cost, selection.answerBytes)) return null;
    return this.pacer.run(selection.work, () => this.executeFields(selection, value, position));
  }

  private completeList(type: GraphQLOutputType, prev: Position, value: unknown): Completed {
    if (!Array.isArray(value)) throw wrongValue("Expected an array for field", prev);
    if (!this.budget.charge(value.length * COSTS.element)) return null;
    const { field } = prev;
    return this.pacer.run(value.length, () => {
      const elements = new Parts([]);
      for (let key = 0; key < value.length; key++) {
        const position = { prev, key, typename: undefined, field };
        if (!elements.add(key, this.completeOrNull(type, position, value[key]))) break;
      }
      return elements.whole();
    });
  }

  private async completeAbstract(
    type: GraphQLAbstractType,
    position: Position,
    value: unknown,
  ): Promise<Completed> {
    try {
      const resolveType = type.resolveType ?? defaultTypeResolver;
      const name = await resolveType(value, this.context, this.infoAt(position), type);
      const objectType = assertObjectType(this.scope.schema.getType(name ?? ""));
      return await this.completeObject(objectType, position, value);
    } catch (error) {
      return new Failure(error, position);
    }
  }

  private fail(type: GraphQLOutputType, position: Position, cause: unknown): Completed {
    if (this.budget.refusal) return null;
    this.budget.charge(COSTS.error);
    const failure = new Failure(cause, position);
    return type instanceof GraphQLNonNull ? failure : this.orNull(failure);
  }

  private orNull(completed: unknown): unknown {
    if (!(completed instanceof Failure)) return completed;
    const { cause, position } = completed;
    if (this.errors.length < LIMITS.fieldErrors) {
      this.errors.push(locatedError(cause, position.field.nodes, responsePathAsArray(position)));
    }
    return null;
  }
}

export function coerceArguments(
  { definition, nodes }: CollectedField,
  scope: Scope,
): Arguments | Error {
  try {
    const args = getArgumentValues(definition, nodes[0], scope.variableValues);
    checkArguments(definition.args, args);
    return { args, cost: costOfArguments(args) };
  } catch (error) {
    return error as Error;
  }
}

function isPromiseLike(value: unknown): value is PromiseLike<unknown> {
  return (
    typeof value === "object" &&
    value !== null &&
    typeof (value as { then?: unknown }).then === "function"
  );
}

function wrongValue(fault: string, { field }: Position): Error {
  return new Error(`${fault} ${field.parentType.name}.${field.definition.name}.`);
}
