// Runs seeded random operations on items against the server and a simple model, which must agree.
import fc from "fast-check";
import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { WAND } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { openTable, SCARF } from "../support/table.js";
import { DAILY_CHARGES, FULL_CHARGES, type Holdings, InventoryModel } from "./inventory-model.js";

const on = useServer();

const KINDS =
  "loot loot give give sell craft find cast cast cast hand recharge pass undo undo retry".split(
    " ",
  );
const steps = fc.record({
  kind: fc.constantFrom(...KINDS),
  a: fc.nat(2),
  b: fc.nat(2),
  count: fc.integer({ min: 1, max: 6 }),
});
type Step = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

async function openGame() {
  const sheet = { startingGold: 100_000 };
  const table = await openTable(on.admin, { sheet });
  const owners = [table.characterId, await table.addCharacter(sheet), table.campaignId];
  return {
    ...table,
    owners,
    model: new InventoryModel(owners),
    /** Each owner's one stack of gems, as last seen. It may since have gone. */
    stacks: new Map<string, string>(),
    sent: [] as { mutation: string; input: Record<string, unknown>; eventId: string }[],
  };
}
type Game = Awaited<ReturnType<typeof openGame>>;
type Operation = [mutation: string, input: Record<string, unknown>, after: Holdings | null];

function onGems({ kind, a, b, count: quantity }: Step, game: Game): Operation | undefined {
  const { owners, model, stacks, characterId } = game;
  const [from = "", to = ""] = [owners[a], owners[b]];
  const moved = (...moves: [string, number][]) =>
    model.after(({ gems }) => {
      for (const [owner, by] of moves) gems[owner] = Number(gems[owner]) + by;
    });
  const itemId = stacks.get(from);
  if (kind === "loot")
    return [
      "grantItem",
      { ownerId: to, item: { name: "Moonstone", quantity } },
      moved([to, quantity]),
    ];
  if (!itemId) return undefined;
  const design = { ...SCARF, ingredients: [{ name: "Moonstone", quantity }] };
  const operations: Record<string, Operation> = {
    give: [
      "giveItem",
      { itemId, toOwnerId: to, quantity },
      from === to ? null : moved([from, -quantity], [to, quantity]),
    ],
    sell: ["sellItem", { itemId, quantity, price: 1 }, moved([from, -quantity])],
    craft: [
      "startItemProject",
      { characterId, design, supplies: [{ itemId, quantity }] },
      from === owners[1] ? null : moved([from, -quantity]),
    ],
  };
  return operations[kind];
}

function onWands(
  { kind, a, b, count }: Step,
  { owners, model, campaignId }: Game,
): Operation | undefined {
  const owner = owners[b] ?? "";
  if (kind === "find")
    return ["grantItem", { ownerId: owner, item: WAND }, model.after(() => undefined)];
  const regain = (wand: { charges: number }, by: number) =>
    (wand.charges = Math.min(FULL_CHARGES, wand.charges + by));
  if (kind === "pass") {
    const rested = model.after(({ wands }) => {
      for (const wand of Object.values(wands)) regain(wand, DAILY_CHARGES);
    });
    return ["passTime", { campaignId, days: 1, characterIds: [] }, rested];
  }
  const [itemId, wand] = Object.entries(model.now.wands).at(-1 - (a % 2)) ?? [];
  if (!itemId || !wand) return undefined;
  const becomes = (changes: object | null) =>
    model.after((next) => {
      const { [itemId]: _old, ...others } = next.wands;
      next.wands = changes ? { ...next.wands, [itemId]: { ...wand, ...changes } } : others;
    });
  const [left, breakRoll] = [wand.charges - count, 1 + (b % 2)];
  const operations: Record<string, Operation> = {
    cast: [
      "useItem",
      { itemId, count, breakRoll },
      becomes(left === 0 && breakRoll === 1 ? null : { charges: left }),
    ],
    hand: [
      "giveItem",
      { itemId, toOwnerId: owner },
      owner === wand.owner ? null : becomes({ owner }),
    ],
    recharge: [
      "rechargeItem",
      { itemId, roll: count },
      count < 2 ? null : becomes({ charges: regain({ ...wand }, count) }),
    ],
  };
  return operations[kind];
}

/** Plays one step on both sides. Returns its kind and whether it went through. */
async function play(step: Step, game: Game): Promise<string | undefined> {
  const { gm, model, sent, owners } = game;
  const earlier = sent.at(-step.count);
  if (step.kind === "retry" && earlier) {
    expect((await gm.must(earlier.mutation, earlier.input)).event.id).toBe(earlier.eventId);
    return "retry true";
  }
  const undoneId = step.kind === "undo" && model.undo();
  if (undoneId) return (await gm.must("undoEvent", { eventId: undoneId })) && "undo true";

  const operation = onGems(step, game) ?? onWands(step, game);
  if (!operation) return undefined;
  const [mutation, unkeyed, after] = operation;
  const input = { ...unkeyed, idempotencyKey: `key ${sent.length}` };
  const { event, item, problems } = await gm.attempt(mutation, input);
  expect(event !== null, `${mutation}: ${JSON.stringify(problems)}`).toBe(after !== null);
  if (after) {
    if (step.kind === "find")
      after.wands[item.id] = { owner: owners[step.b] ?? "", charges: FULL_CHARGES };
    model.commit(event.id, after);
    sent.push({ mutation, input, eventId: event.id });
  }
  return `${step.kind} ${after !== null}`;
}

/** Alike gems must be one stack for each owner. */
async function expectAgreement({ gm, campaignId, owners, model, stacks }: Game) {
  const { items } = await gm.get(
    "campaign",
    campaignId,
    "items(first: 200) { nodes { id name ownerId quantity uses { remaining } } }",
  );
  const held = new InventoryModel(owners).now;
  for (const { id, name, ownerId: owner, quantity, uses } of items.nodes) {
    if (name === WAND.name) held.wands[id] = { owner, charges: uses[0].remaining };
    else {
      held.gems[owner] = quantity;
      stacks.set(owner, id);
    }
  }
  expect(held).toEqual(model.now);
  for (const owner of owners) if (held.gems[owner] === 0) stacks.delete(owner);
}

it("agrees with a simple model of pieces and charges", { timeout: 300_000 }, async () => {
  const outcomes = new Set<string | undefined>();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.noBias(steps), { minLength: 120, maxLength: 120 }),
      async (script) => {
        const game = await openGame();
        for (const step of script) {
          outcomes.add(await play(step, game));
          await expectAgreement(game);
        }
        await expectSound(on.server.location, game.campaignId);
      },
    ),
    { seed: 4, numRuns: 5, endOnFailure: true },
  );
  const refusable = "give sell craft cast hand recharge".split(" ");
  const wanted = [
    ...KINDS.map((kind) => `${kind} true`),
    ...refusable.map((kind) => `${kind} false`),
  ];
  expect([...outcomes]).toEqual(expect.arrayContaining(wanted));
});
