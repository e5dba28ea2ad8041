// Runs seeded random operations against the server and against a simple model, which must agree.
import fc from "fast-check";
import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openTable, SCARF } from "../support/table.js";
import {
  DAYS_NEEDED,
  Model,
  type ModelProject,
  type Plan,
  PRICE_CP,
  REFUND_PERCENT,
} from "./model.js";

const on = useServer();

const KINDS =
  "grant grant spend transfer split days days start start log log log cancel handOver give sell undo undo undo retry".split(
    " ",
  );
const steps = fc.record({
  kind: fc.constantFrom(...KINDS),
  a: fc.nat(2),
  b: fc.nat(3),
  /** How far back to pick a project or an event. */
  back: fc.nat(3),
  cp: fc.integer({ min: 2, max: 40_000 }),
  days: fc.integer({ min: 1, max: 3 }),
});
type Step = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

async function openGame() {
  const sheet = { startingGold: 0 };
  const table = await openTable(on.admin, {
    sheet,
    houseRules: { downtimeMode: "BANKED", cancelRefundPercent: REFUND_PERCENT },
  });
  const characters = [
    table.characterId,
    await table.addCharacter(sheet),
    await table.addCharacter(sheet),
  ];
  return {
    ...table,
    characters,
    model: new Model(table.campaignId, characters),
    eventIds: [] as string[],
    projects: [] as { id: string; items: { id: string }[] }[],
    sent: [] as [mutation: string, input: Record<string, unknown>][],
  };
}
type Game = Awaited<ReturnType<typeof openGame>>;
type Operation = [mutation: string, input: Record<string, unknown>, plan: Plan | null];

function operationOf(
  { kind, a, b, back, cp, days }: Step,
  { characters, campaignId, model, projects }: Game,
): Operation | undefined {
  const [one = "", next = ""] = [characters[a], characters[(a + 1) % 3]];
  const owner = characters[b] ?? campaignId;
  const amount = `${cp} cp`;
  const fresh = { crafter: one, payer: owner, status: "IN_PROGRESS", daysDone: 0, holder: null };
  const simple: Record<string, Operation> = {
    grant: ["grantGold", { ownerId: owner, amount }, { gold: [[owner, cp]] }],
    spend: ["spendGold", { ownerId: owner, amount }, { gold: [[owner, -cp]] }],
    transfer: [
      "transferGold",
      { fromOwnerId: owner, toOwnerId: one, amount },
      owner === one
        ? null
        : {
            gold: [
              [owner, -cp],
              [one, cp],
            ],
          },
    ],
    split: [
      "splitGold",
      { characterIds: [one, next], amount },
      {
        gold: [
          [one, Math.ceil(cp / 2)],
          [next, Math.floor(cp / 2)],
        ],
      },
    ],
    days: [
      "grantDowntime",
      { characterIds: [one, next], days },
      {
        days: [
          [one, days],
          [next, days],
        ],
      },
    ],
    start: [
      "startItemProject",
      { characterId: one, payerId: owner, design: SCARF },
      { gold: [[owner, -PRICE_CP]], project: { index: projects.length, becomes: fresh } },
    ],
  };
  const index = Math.max(0, projects.length - 1 - back);
  const [project, real] = [model.projects[index], projects[index]];
  if (kind in simple || !project || !real) return simple[kind];

  const plan = (isAllowed: boolean, changes: Partial<ModelProject>, moves: Plan = {}) =>
    isAllowed ? { ...moves, project: { index, becomes: { ...project, ...changes } } } : null;
  const { crafter, payer, holder } = project;
  const [projectId, itemId, isOpen] = [
    real.id,
    real.items[0]?.id ?? campaignId,
    project.status === "IN_PROGRESS",
  ];
  const daysDone = Math.min(DAYS_NEEDED, project.daysDone + days);
  const finish = daysDone === DAYS_NEEDED && { status: "COMPLETED", holder: crafter };
  const onProject: Record<string, Operation> = {
    log: [
      "logDowntime",
      { projectId, days, goldSpent: `${b} cp` },
      plan(
        isOpen,
        { daysDone, ...finish },
        { gold: [[crafter, -b]], days: [[crafter, project.daysDone - daysDone]] },
      ),
    ],
    cancel: [
      "cancelProject",
      { projectId },
      plan(isOpen, { status: "CANCELLED" }, { gold: [[payer, (PRICE_CP * REFUND_PERCENT) / 100]] }),
    ],
    handOver: [
      "handOverProject",
      { projectId, characterId: one },
      plan(isOpen && one !== crafter, { crafter: one }),
    ],
    give: [
      "giveItem",
      { itemId, characterId: one },
      plan(holder !== null && holder !== one, { holder: one }),
    ],
    sell: [
      "sellItem",
      { itemId, price: amount },
      plan(holder !== null, { holder: null }, { gold: [[holder ?? "", cp]] }),
    ],
  };
  return onProject[kind];
}

/** Plays one step on both sides. Returns the mutation and whether it went through. */
async function play(step: Step, game: Game): Promise<string | undefined> {
  const { gm, model, eventIds, projects, sent } = game;
  const position = eventIds.length - 1 - step.back;
  const [eventId, earlier] = [eventIds[position], sent[position]];
  if (step.kind === "retry" && earlier) {
    expect((await gm.must(...earlier)).event.id).toBe(eventId);
    return "retry true";
  }
  if (step.kind === "undo" && eventId) {
    const isDone = model.undo(position);
    expect((await gm.attempt("undoEvent", { eventId })).event !== null).toBe(isDone);
    return `undoEvent ${isDone}`;
  }
  const operation = operationOf(step, game);
  if (!operation) return undefined;
  const [mutation, input, plan] = operation;
  const keyed = { ...input, idempotencyKey: `key ${sent.length}` };
  const { event, project, problems } = await gm.attempt(
    mutation,
    keyed,
    /Project|log/.test(mutation) ? "project { items { id } }" : "",
  );
  expect(event !== null, `${mutation}: ${JSON.stringify(problems)}`).toBe(model.attempt(plan));
  if (event) {
    eventIds.push(event.id);
    sent.push([mutation, keyed]);
    if (project && plan?.project) projects[plan.project.index] = project;
  }
  return `${mutation} ${event !== null}`;
}

async function expectAgreement({ gm, campaignId, characters, model }: Game) {
  const campaign = await gm.get(
    "campaign",
    campaignId,
    `treasury { balance { cp } } characters { nodes { downtimeDays purse { balance { cp } } } }
     projects { nodes { status daysDone crafter { id } payer { ownerId } items { holder { id } } } }`,
  );
  expect(campaign.treasury.balance.cp).toBe(model.gold.get(campaignId));
  expect(campaign.characters.nodes).toEqual(
    characters.map((id) => ({
      downtimeDays: model.days.get(id),
      purse: { balance: { cp: model.gold.get(id) } },
    })),
  );
  const projects = campaign.projects.nodes
    .toReversed()
    .map(({ crafter, payer, items, ...rest }: any) => ({
      ...rest,
      crafter: crafter.id,
      payer: payer.ownerId,
      holder: items[0]?.holder?.id ?? null,
    }));
  expect(projects).toEqual(model.projects);
}

it("agrees with a simple model over random operations", { timeout: 300_000 }, async () => {
  const outcomes = new Set<string | undefined>();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.noBias(steps), { minLength: 120, maxLength: 120 }),
      async (script) => {
        const game = await openGame();
        for (const [index, step] of script.entries()) {
          outcomes.add(await play(step, game));
          if (index % 10 === 9) await expectAgreement(game);
        }
        await expectSound(on.server.location, game.campaignId);
      },
    ),
    { seed: 4, numRuns: 8, endOnFailure: true },
  );
  const refusable =
    "spendGold transferGold startItemProject logDowntime cancelProject handOverProject giveItem sellItem undoEvent";
  const wanted = refusable
    .split(" ")
    .flatMap((mutation) => [`${mutation} true`, `${mutation} false`]);
  expect([...outcomes]).toEqual(expect.arrayContaining([...wanted, "retry true"]));
});
