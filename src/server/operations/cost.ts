// A query's cost is the number of fields that it could resolve, dear fields counting for more.
import {
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLSchema,
  isCompositeType,
  isListType,
  isUnionType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from "graphql";
import { MAX_PAGE_SIZE, readPageRequest } from "../../campaign/reads/pages.js";
import { formatNumber } from "../../rules/wording.js";
import type { FieldCost } from "../../schema/decorators.js";
import { limitExceeded, LIMITS } from "../limits.js";
import type { Fragments } from "./size.js";

const DEFAULT_LIST_SIZE = 10;
const META_FIELDS = [SchemaMetaFieldDef, TypeMetaFieldDef];

type Field = GraphQLField<unknown, unknown>;
type Variables = Record<string, unknown>;

/** A valid operation that has passed `checkDocumentSize`, which bounds the walk over it. */
export interface CostedOperation {
  schema: GraphQLSchema;
  operation: OperationDefinitionNode;
  fragments: Fragments;
}

/** The most that any variables could make it cost. */
export function highestCost(costed: CostedOperation): number {
  return measure(costed, null).cost;
}

export function checkCost(costed: CostedOperation, variables: Variables): void {
  const { cost, pageSizes } = measure(costed, variables);
  if (cost <= LIMITS.cost) return;
  // A page size that is out of range is the likelier mistake, so its refusal goes first.
  for (const first of pageSizes) readPageRequest({ first });
  throw limitExceeded(
    "cost",
    `The query costs ${formatNumber(cost)}, and the limit is ${formatNumber(LIMITS.cost)}. ` +
      "Ask for smaller pages with `first`, or for fewer lists within lists.",
  );
}

function measure(
  { schema, operation, fragments }: CostedOperation,
  variables: Variables | null,
): { cost: number; pageSizes: number[] } {
  const pageSizes: number[] = [];

  function costOfSet(set: SelectionSetNode, parent: GraphQLCompositeType): number {
    let total = 0;
    for (const node of set.selections) {
      if (node.kind === Kind.FIELD) {
        total += costOfField(node, fieldOf(parent, node.name.value));
        continue;
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const condition = fragment?.typeCondition?.name.value;
      const type = condition === undefined ? parent : schema.getType(condition);
      if (fragment && isCompositeType(type)) total += costOfSet(fragment.selectionSet, type);
    }
    return total;
  }

  function costOfField(node: FieldNode, field: Field | undefined): number {
    if (!field) return 1;
    const { cost = 1, listSize }: FieldCost = field.extensions;
    const type = getNamedType(field.type);
    if (!node.selectionSet || !isCompositeType(type)) return cost;

    const first = pageSizeOf(node, field, variables);
    if (first !== null) pageSizes.push(first);
    const unpaged = isListType(getNullableType(field.type)) ? (listSize ?? DEFAULT_LIST_SIZE) : 1;
    const rows = first === null ? unpaged : Math.min(Math.max(first, 1), MAX_PAGE_SIZE);
    return cost + rows * costOfSet(node.selectionSet, type);
  }

  const root = schema.getRootType(operation.operation);
  return { cost: root ? costOfSet(operation.selectionSet, root) : 0, pageSizes };
}

function fieldOf(parent: GraphQLCompositeType, name: string): Field | undefined {
  if (name.startsWith("__")) return META_FIELDS.find((field) => field.name === name);
  return isUnionType(parent) ? undefined : parent.getFields()[name];
}

/** The field's `first`, or null if it is not paged. Unknown variables count as the largest page. */
function pageSizeOf(node: FieldNode, field: Field, variables: Variables | null): number | null {
  const declared = field.args.find(({ name }) => name === "first");
  if (!declared) return null;
  const given = node.arguments?.find(({ name }) => name.value === "first")?.value;
  if (given?.kind === Kind.VARIABLE && variables === null) return MAX_PAGE_SIZE;
  const first = (given && valueFromASTUntyped(given, variables)) ?? declared.defaultValue;
  return typeof first === "number" ? first : MAX_PAGE_SIZE;
}
