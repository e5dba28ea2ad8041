import { expect, it } from "vitest";
import { MUTATIONS } from "./soak/client.js";
import { MOVES } from "./soak/moves/index.js";

it("the soak has a move for each mutation, in test/soak/moves", () => {
  // These change nothing in a campaign.
  const mutations = Object.keys(MUTATIONS).filter(
    (name) => !/[sS]ignIn|^settleRequest$/.test(name),
  );
  expect(Object.keys(MOVES).sort()).toEqual(mutations.sort());
});
