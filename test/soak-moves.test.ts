import { expect, it } from "vitest";
import { MUTATIONS } from "./soak/client.js";
import { MOVES } from "./soak/moves/index.js";

it("the soak has a move for each mutation, in test/soak/moves", () => {
  expect(Object.keys(MOVES).sort()).toEqual(Object.keys(MUTATIONS).sort());
});
