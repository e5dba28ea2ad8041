import { expect, it } from "vitest";
import { corrected } from "./corrections.js";

const answers = { gm: { projects: [{ days: 20 }, { days: 4 }], days: 20 } };
const batch = { why: "A batch is rounded once.", path: /projects\.\d+\.days$/, was: 20, now: 1 };

it("corrects only the named value at the named path", () => {
  expect(corrected(answers, [batch])).toEqual({
    gm: { projects: [{ days: 1 }, { days: 4 }], days: 20 },
  });
});

it("refuses a correction of something that the release never said", () => {
  expect(() => corrected(answers, [{ ...batch, was: 21 }])).toThrow("apply to nothing");
});
