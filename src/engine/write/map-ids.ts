import type { Path } from "../../rules/problems.js";

const ID_FIELD = /Ids?$/;

/** A client's own, whatever they hold. */
const CLIENT_FIELDS = ["externalId", "metadata"];

/** A copy of an input or an outcome with each id replaced. An id is known by its field's name. */
export function mapIds<Value>(
  whole: Value,
  replace: (id: string, field: string, path: Path) => string,
): Value {
  function visit(value: unknown, field: string, path: Path): unknown {
    if (CLIENT_FIELDS.includes(field)) return value;
    if (Array.isArray(value))
      return value.map((each, index) => visit(each, field, [...path, index]));
    if (typeof value === "object" && value !== null && !(value instanceof Date)) {
      return Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, visit(each, key, [...path, key])]),
      );
    }
    return typeof value === "string" && ID_FIELD.test(field) ? replace(value, field, path) : value;
  }
  return visit(whole, "", []) as Value;
}
