import { GraphQLError } from "graphql";
import { expect, it } from "vitest";
import type { Member } from "../../src/engine/access/caller.js";
import type { Executed } from "../../src/server/operations/executed.js";
import { SharedAnswers } from "../../src/server/shared-answers.js";

const seat = (id: string, more?: Partial<Member>): Member => ({
  ...{ role: "PLAYER", campaignId: "c", characterIds: ["c.a"], id, label: id, expiresAt: null },
  ...more,
});

interface Asker {
  caller: Member;
  question?: string;
  sharedAs?: string;
}

/** For each asker, the index of the one whose work gave their answer. */
async function workersFor(askers: Asker[], resultOf: (caller: any) => object = () => ({})) {
  const shared = new SharedAnswers();
  const answers = askers.map(({ caller, question = "q", sharedAs = "e 1" }, cost) =>
    shared.answer(question, { caller, sharedAs }, (delivery) =>
      Promise.resolve({ result: resultOf(delivery.caller), cost } as Executed),
    ),
  );
  return (await Promise.all(answers)).map(({ cost }) => cost);
}

it("shares only between equal rights, questions and points in the history", async () => {
  const askers = [
    { caller: seat("a") },
    { caller: seat("b") },
    { caller: seat("c", { role: "GM" }) },
    { caller: seat("d", { characterIds: ["c.b"] }) },
    { caller: seat("e"), question: "other" },
    { caller: seat("f"), sharedAs: "e 2" },
  ];
  expect(await workersFor(askers, ({ role }) => ({ data: { role } }))).toEqual([0, 0, 2, 3, 4, 5]);
});

it.each([
  ["an id", (caller: Member) => ({ data: { id: caller.id } })],
  ["a label", (caller: Member) => ({ data: { label: caller.label } })],
  ["a copy of the caller", (caller: Member) => ({ data: { ...caller } })],
  ["an error", () => ({ errors: [new GraphQLError("The request has ended.")] })],
])("shares no answer that holds %s", async (_, resultOf) => {
  expect(await workersFor([{ caller: seat("a") }, { caller: seat("b") }], resultOf)).toEqual([
    0, 1,
  ]);
});
