// "Input Coercion" in the GraphQL spec, for values that are right. graphql-js's own works each type
// out again for each value, so it is asked only to say what is wrong. A test holds the two alike.
import {
  type GraphQLInputObjectType,
  type GraphQLInputType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from "graphql";

/** Gives the value with its defaults filled in, or throws. */
type Read = (value: unknown) => unknown;

const readers = new WeakMap<GraphQLInputType, Read>();

export function readerOf(type: GraphQLInputType): Read {
  const reader = readers.get(type) ?? createReader(type);
  readers.set(type, reader);
  return reader;
}

function createReader(type: GraphQLInputType): Read {
  if (isNonNullType(type)) {
    const read = readerOf(type.ofType);
    return (value) => read(value ?? refuse());
  }
  if (isListType(type)) {
    const read = readerOf(type.ofType);
    return orNull((value) =>
      Array.isArray(value) ? value.map((each) => read(each)) : [read(value)],
    );
  }
  if (isInputObjectType(type)) return orNull(objectReader(type));
  return orNull((value) => {
    const parsed: unknown = type.parseValue(value);
    return parsed === undefined ? refuse() : parsed;
  });
}

function objectReader(type: GraphQLInputObjectType): Read {
  // Made at the first value, since a type may hold itself.
  let fields: { name: string; read: Read; defaultValue: unknown; isNeeded: boolean }[] | undefined;
  return (value) => {
    fields ??= Object.values(type.getFields()).map(({ name, type, defaultValue }) => ({
      name,
      read: readerOf(type),
      defaultValue,
      isNeeded: isNonNullType(type),
    }));
    if (typeof value !== "object" || Array.isArray(value)) refuse();
    const given = value as Record<string, unknown>;
    const object: Record<string, unknown> = {};
    let unknownKeys = 0;
    for (const key in given) if (given[key] !== undefined) unknownKeys++;
    for (const { name, read, defaultValue, isNeeded } of fields) {
      const part = given[name];
      if (part !== undefined) {
        object[name] = read(part);
        unknownKeys--;
      } else if (defaultValue !== undefined) object[name] = defaultValue;
      else if (isNeeded) refuse();
    }
    return unknownKeys !== 0 || (type.isOneOf && !hasOneValue(object)) ? refuse() : object;
  };
}

function hasOneValue(object: object): boolean {
  const values = Object.values(object);
  return values.length === 1 && values[0] !== null;
}

function orNull(read: Read): Read {
  return (value) => (value == null ? null : read(value));
}

function refuse(): never {
  throw new Error("The value doesn't fit its type.");
}
