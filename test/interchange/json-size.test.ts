import { expect, it } from "vitest";
import { hasMoreValuesThan } from "../../src/interchange/json-size.js";

it.each([
  ["[1,2,3]", false],
  ["[1,2,3,4]", true],
  ['{"a":1,"b":2,"c":3,"d":4}', true],
  ["[[[[", true],
  [JSON.stringify([',,,,"[[[[', "\\", "{{{{"]), false],
  [JSON.stringify(["\\", 2, 3, 4]), true],
])("says of %s and a limit of 3: %s", (json, expected) => {
  expect(hasMoreValuesThan(json, 3)).toBe(expected);
});
