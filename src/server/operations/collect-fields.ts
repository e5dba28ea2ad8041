// What to resolve for each object, worked out once: "Field Collection" in the GraphQL spec.
import {
  type FieldNode,
  getDirectiveValues,
  type GraphQLField,
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  GraphQLSkipDirective,
  isAbstractType,
  Kind,
  type NamedTypeNode,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionNode,
  type SelectionSetNode,
  typeFromAST,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import { answerBytesOfKey, COSTS, declaredCost } from "./cost.js";

const RESOLVER_WORK = 3;
const META_FIELDS = [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef];

/** What every resolver of one execution is told alike. */
export type Scope = Pick<
  GraphQLResolveInfo,
  "schema" | "operation" | "fragments" | "variableValues" | "rootValue"
>;

export interface CollectedFields {
  fields: CollectedField[];
  /** An empty object that can be assigned each of their keys, even one named `__proto__`. */
  blankAnswer: () => Record<string, unknown>;
  /** Charged for each object, before any of its fields is resolved. */
  cost: number;
  answerBytes: number;
  /** What resolving them takes of a turn, apart from declared costs. */
  work: number;
}

export interface CollectedField {
  responseKey: string;
  nodes: [FieldNode, ...FieldNode[]];
  parentType: GraphQLObjectType;
  definition: GraphQLField<unknown, unknown>;
  /** 0 for a plain field. */
  declaredCost: number;
  /** By the type of the field's value. Each is made when it is first needed. */
  subfields: Map<GraphQLObjectType, CollectedFields>;
}

const keptRootFields = new WeakMap<OperationDefinitionNode, CollectedFields>();

export function collectRootFields(
  scope: Scope,
  type: GraphQLObjectType,
  isKept: boolean,
): CollectedFields {
  const { operation } = scope;
  const selection =
    keptRootFields.get(operation) ?? collectSelection(scope, type, [operation.selectionSet]);
  if (isKept) keptRootFields.set(operation, selection);
  return selection;
}

export function collectSubfields(
  scope: Scope,
  field: CollectedField,
  type: GraphQLObjectType,
): CollectedFields {
  const known = field.subfields.get(type);
  if (known) return known;
  const selectionSets = field.nodes.flatMap((node) => node.selectionSet ?? []);
  const selection = collectSelection(scope, type, selectionSets);
  field.subfields.set(type, selection);
  return selection;
}

function collectSelection(
  scope: Scope,
  type: GraphQLObjectType,
  selectionSets: readonly SelectionSetNode[],
): CollectedFields {
  const fields = collectFields(scope, type, selectionSets);
  const keys = fields.map(({ responseKey }) => responseKey);
  return {
    fields,
    blankAnswer: keys.includes("__proto__")
      ? () => Object.create(null) as Record<string, unknown>
      : () => ({}),
    cost: fields.reduce<number>((sum, field) => sum + (field.declaredCost || 1), COSTS.object),
    answerBytes: keys.reduce((sum, key) => sum + answerBytesOfKey(key), 0),
    work: fields.reduce((sum, { definition }) => sum + (definition.resolve ? RESOLVER_WORK : 1), 0),
  };
}

function collectFields(
  scope: Scope,
  type: GraphQLObjectType,
  selectionSets: readonly SelectionSetNode[],
): CollectedField[] {
  const fields = new Map<string, CollectedField>();
  const visitedFragments = new Set<string>();

  function collect({ selections }: SelectionSetNode): void {
    for (const node of selections.filter((each) => isIncluded(scope, each))) {
      if (node.kind === Kind.FIELD) {
        const responseKey = (node.alias ?? node.name).value;
        const field = fields.get(responseKey);
        if (field) field.nodes.push(node);
        else fields.set(responseKey, collectField(type, node, responseKey));
      } else if (node.kind === Kind.INLINE_FRAGMENT) {
        if (doesFragmentTypeApply(scope, type, node.typeCondition)) collect(node.selectionSet);
      } else if (!visitedFragments.has(node.name.value)) {
        visitedFragments.add(node.name.value);
        const fragment = scope.fragments[node.name.value];
        if (fragment && doesFragmentTypeApply(scope, type, fragment.typeCondition)) {
          collect(fragment.selectionSet);
        }
      }
    }
  }

  selectionSets.forEach(collect);
  return [...fields.values()];
}

function collectField(
  parentType: GraphQLObjectType,
  node: FieldNode,
  responseKey: string,
): CollectedField {
  const name = node.name.value;
  const definition = parentType.getFields()[name] ?? META_FIELDS.find((meta) => meta.name === name);
  if (!definition) throw new Error(`Validation let ${parentType.name}.${name} through.`);
  return {
    responseKey,
    nodes: [node],
    parentType,
    definition,
    declaredCost: declaredCost(definition),
    subfields: new Map(),
  };
}

function isIncluded({ variableValues }: Scope, node: SelectionNode): boolean {
  return (
    getDirectiveValues(GraphQLSkipDirective, node, variableValues)?.if !== true &&
    getDirectiveValues(GraphQLIncludeDirective, node, variableValues)?.if !== false
  );
}

function doesFragmentTypeApply(
  { schema }: Scope,
  type: GraphQLObjectType,
  condition: NamedTypeNode | undefined,
): boolean {
  const named = condition ? typeFromAST(schema, condition) : type;
  return named === type || (isAbstractType(named) && schema.isSubType(named, type));
}
