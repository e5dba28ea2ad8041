// Limits on a request's size. They come before validation, whose time can grow with the square
// of a document's fields and double with each of its fragments.
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  GraphQLError,
  Kind,
  Lexer,
  type SelectionSetNode,
  Source,
  TokenKind,
} from "graphql";
import { formatNumber } from "../../rules/wording.js";
import { type Limit, limitExceeded, LIMITS } from "../limits.js";

export function fragmentsOf(document: DocumentNode): Map<string, FragmentDefinitionNode> {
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
  if (query.length > LIMITS.queryTokens && hasTooManyTokens(query)) {
    throw tooMany("queryTokens", "tokens", "Split it, or send its values as variables.");
  }
}

/** The parser has such a limit too, but reports it like any other syntax error. */
function hasTooManyTokens(query: string): boolean {
  const lexer = new Lexer(new Source(query));
  try {
    for (let count = 0; count <= LIMITS.queryTokens; count++) {
      if (lexer.advance().kind === TokenKind.EOF) return false;
    }
    return true;
  } catch (error) {
    // The parser will stop at the same place, and say why.
    if (error instanceof GraphQLError) return false;
    throw error;
  }
}

/** Walks the operations with their fragments written out. */
export function checkDocumentSize(document: DocumentNode): {
  selections: number;
  hasDirectives: boolean;
} {
  const fragments = fragmentsOf(document);
  const repeats = new Map<string, number>();
  let selections = 0;
  let aliases = 0;
  let hasDirectives = false;

  function walk(selectionSet: SelectionSetNode | undefined, path: string, depth: number): void {
    for (const node of selectionSet?.selections ?? []) {
      if (++selections > LIMITS.selections) {
        throw tooMany("selections", "selections, with its fragments written out", "Split it.");
      }
      if (node.directives?.length) hasDirectives = true;
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        walk(fragment?.selectionSet, path, depth);
        continue;
      }
      const responseKey = (node.alias ?? node.name).value;
      if (responseKey.length > LIMITS.nameCharacters) {
        throw tooMany("nameCharacters", "characters in one name or alias", "Shorten it.");
      }
      const fieldPath = `${path}.${responseKey}`;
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
  return { selections, hasDirectives };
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
