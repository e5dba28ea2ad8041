// Limits on a request's size. They come before validation, whose time can grow with the square
// of a document's fields and double with each of its fragments.
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  type GraphQLError,
  Kind,
  type SelectionSetNode,
} from "graphql";
import { formatNumber } from "../../rules/wording.js";
import { type Limit, limitExceeded, LIMITS } from "../limits.js";

export type Fragments = ReadonlyMap<string, FragmentDefinitionNode>;

export function fragmentsOf(document: DocumentNode): Fragments {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

export function checkQueryText(query: string): void {
  if (query.length > LIMITS.queryCharacters) {
    throw tooMany("queryCharacters", "characters", "Send long text as a variable.");
  }
  // graphql-js counts lines from the top for each place that an error names.
  if (query.length > LIMITS.queryLines && query.split(/\r\n|[\n\r]/).length > LIMITS.queryLines) {
    throw tooMany("queryLines", "lines", "Send long text as a variable.");
  }
}

/** The parser reports its limit on tokens as a syntax error. This makes it a refusal like the rest. */
export function asTokenLimit(syntaxError: { message: string }): GraphQLError | null {
  return syntaxError.message.startsWith("Syntax Error: Document contains more tha")
    ? tooMany("queryTokens", "tokens", "Split it, or send its values as variables.")
    : null;
}

/** Walks the operations with their fragments written out, and returns how many selections. */
export function checkDocumentSize(document: DocumentNode): number {
  const fragments = fragmentsOf(document);
  const repeats = new Map<string, number>();
  let selections = 0;
  let aliases = 0;

  function walk(selectionSet: SelectionSetNode | undefined, path: string, depth: number): void {
    for (const node of selectionSet?.selections ?? []) {
      if (++selections > LIMITS.selections) {
        throw tooMany("selections", "selections, with its fragments written out", "Split it.");
      }
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        walk(fragment?.selectionSet, path, depth);
        continue;
      }
      const fieldPath = `${path}.${(node.alias ?? node.name).value}`;
      const times = (repeats.get(fieldPath) ?? 0) + 1;
      repeats.set(fieldPath, times);
      if (times > LIMITS.repeats) throw tooMany("repeats", "repeats of one field", "Ask once.");
      if (node.alias && ++aliases > LIMITS.aliases)
        throw tooMany("aliases", "aliases", "Split it.");
      if (depth > LIMITS.depth)
        throw tooMany("depth", "levels", "Ask for the deep part by its id.");
      walk(node.selectionSet, fieldPath, depth + 1);
    }
  }

  for (const [index, node] of document.definitions.entries()) {
    if (node.kind === Kind.OPERATION_DEFINITION) walk(node.selectionSet, String(index), 1);
  }
  return selections;
}

export function checkVariablesSize(variables: object): void {
  const pending: unknown[] = [variables];
  // The loop also visits what it appends.
  for (const value of pending) {
    if (typeof value !== "object" || value === null) continue;
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (pending.length - 1 + children.length > LIMITS.variableValues) {
      throw tooMany("variableValues", "values in its variables", "Split it.");
    }
    pending.push(...children);
  }
}

function tooMany(limit: Limit, what: string, advice: string): GraphQLError {
  const max = formatNumber(LIMITS[limit]);
  return limitExceeded(limit, `The query has more than ${max} ${what}. ${advice}`);
}
