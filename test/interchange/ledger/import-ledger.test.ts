import { expect, it } from "vitest";
import { useServer } from "../../support/api.js";
import { expectSound } from "../../support/ledger.js";
import { openTable } from "../../support/table.js";

const running = useServer();

const CSV = "Date,Note,Amount\n3 Thaw,Goblin hoard,120\n4 Thaw,Inn,-2.5";

async function open(startingGold = 0) {
  const table = await openTable(running.admin, { sheet: { startingGold } });
  const { gm, characterId } = table;
  return {
    ...table,
    load: (csv: string, more = {}) =>
      gm.must("importLedger", { ownerId: characterId, csv, ...more }, "rowCount balance { cp }"),
    refusal: async (csv: string) =>
      (await gm.attempt("importLedger", { ownerId: characterId, csv })).problems,
    purse: async (id = characterId) =>
      (
        await gm.get(
          "character",
          id,
          "purse { balance { cp } entries { nodes { amount { cp } event { memo gameDate } } } }",
        )
      ).purse,
  };
}

it("tries a ledger, imports it once for a key, and undoes it as one", async () => {
  const { gm, campaignId, load, purse } = await open();
  const result = { rowCount: 2, balance: { cp: 11_750 } };
  expect(await load(CSV, { dryRun: true })).toMatchObject({ ...result, event: null });
  expect((await purse()).balance.cp).toBe(0);

  const first = await load(CSV, { idempotencyKey: "move" });
  expect(await load(CSV, { idempotencyKey: "move" })).toEqual(first);
  expect(await purse()).toMatchObject({
    balance: result.balance,
    entries: {
      nodes: [
        { amount: { cp: -250 }, event: { memo: "Inn", gameDate: "4 Thaw" } },
        { amount: { cp: 12_000 }, event: { memo: "Goblin hoard", gameDate: "3 Thaw" } },
      ],
    },
  });
  await gm.must("undoEvent", { eventId: first.event.id });
  expect((await purse()).balance.cp).toBe(0);
  await expectSound(running.server.location, campaignId);
});

it("names the row that overdraws, and keeps none", async () => {
  const { refusal, purse } = await open();
  expect(await refusal(`${CSV}\n5 Thaw,Horse,-200`)).toMatchObject([
    {
      code: "INSUFFICIENT_GOLD",
      message: "Row 4: Hatter has 117 gp 5 sp and needs 200 gp: 82 gp 5 sp short.",
    },
  ]);
  expect((await purse()).entries.nodes).toEqual([]);
});

it("refuses an undo with the purse's real balance, and all that it lacks", async () => {
  const { gm, characterId: ownerId, load } = await open();
  const { event } = await load(`Amount${"\n10".repeat(10)}`);
  await gm.must("spendGold", { ownerId, amount: 35 });
  expect((await gm.attempt("undoEvent", { eventId: event.id })).problems).toMatchObject([
    { message: "Hatter has 65 gp and needs 100 gp: 35 gp short." },
  ]);
  await gm.must("grantGold", { ownerId, amount: 35 });
  await gm.must("undoEvent", { eventId: event.id });
});

it("finds what blocks an import's undo once for a whole page of its rows", async () => {
  const { gm, campaignId, load } = await open();
  await load(`Amount${"\n1".repeat(30)}`);
  const counts = [];
  for (const first of [2, 20]) {
    running.server.statements.length = 0;
    await gm.get(
      "campaign",
      campaignId,
      `events(first: ${first}) { nodes { undoBlockers { id } } }`,
    );
    counts.push(running.server.statements.length);
  }
  expect(counts[1]).toBeLessThan(2 * (counts[0] ?? 0));
});

it("brings an opening balance to an empty purse, and holds any other to it", async () => {
  const csv = "Amount,Balance\n-10,40";
  for (const held of [0, 50]) expect((await (await open(held)).load(csv)).balance.cp).toBe(4_000);
  expect(await (await open(7)).refusal(csv)).toMatchObject([
    { message: expect.stringContaining("opens with 50 gp, but the purse holds 7 gp") },
  ]);
});

it.each(["point", "comma"])("reads its own export, with a decimal %s", async (decimal) => {
  const old = await open(30);
  await old.addCharacter({ name: "Other" });
  const spending = { amount: "1 gp 5 cp", memo: "=Ale; more", gameDate: "3 Thaw" };
  await old.gm.must("spendGold", { ownerId: old.characterId, ...spending });
  const response = await fetch(
    new URL(`/campaigns/${old.campaignId}/ledger.csv?decimal=${decimal}`, running.server.url),
    { headers: { authorization: `Bearer ${old.gm.token}` } },
  );
  const csv = await response.text();

  const { gm, campaignId, load, purse } = await open();
  expect(await load(csv)).toMatchObject({ rowCount: 2, balance: { cp: 2_895 } });
  expect((await purse()).entries.nodes[0].event).toEqual({
    memo: "Hatter spent 1 gp 5 cp. · =Ale; more",
    gameDate: "3 Thaw",
  });
  const { problems } = await gm.attempt("importLedger", { ownerId: campaignId, csv });
  expect(problems[0].message).toContain('the purses "Hatter" and "Other"');
});

it("shows the columns and rows of a file that it asks about, and uses the answer", async () => {
  const { gm, campaignId: ownerId } = await open();
  const input = { ownerId, csv: "What,Way,Gold\nReward,Zu,100\nGem,Zu,20\nHorse,Ab,75" };
  expect(
    await gm.attempt("importLedger", input, "columns { role samples } rows { number cells }"),
  ).toMatchObject({
    problems: [{ code: "INVALID_INPUT" }],
    columns: [{ role: "MEMO" }, { role: null, samples: ["Zu", "Ab"] }, { role: "AMOUNT" }],
    rows: [{ number: 2, cells: ["Reward", "Zu", "100"] }, {}, {}],
  });
  const columns = [{ number: 2, role: "DIRECTION", outWords: ["Ab"] }];
  expect(
    await gm.must("importLedger", { ...input, columns }, "goldIn { gp } goldOut { gp }"),
  ).toMatchObject({ goldIn: { gp: 120 }, goldOut: { gp: 75 } });
});

it("adds only a grown file's new rows, until its imports are undone", async () => {
  const { gm, campaignId, load, purse } = await open();
  await gm.must("setCalendar", {
    campaignId,
    months: [{ name: "Thaw", days: 30 }],
    today: { year: 1, month: 1, day: 1 },
  });
  const csv = "Starting gold,10\nNote,Amount\nReward,100\nInn,-2\nInn,-2";
  const first = await load(csv);
  const { events } = await gm.get("campaign", campaignId, "events(first: 1) { nodes { id } }");
  const amended = await gm.must("amendEvent", { eventId: events.nodes[0].id, newMemo: "Stable" });
  expect(await load(csv)).toMatchObject({ rowCount: 0, balance: { cp: 10_600 } });
  const second = await load(`${csv}\nInn,-2`);
  expect(second).toMatchObject({ rowCount: 1, balance: { cp: 10_400 } });
  expect(await load(csv, { ownerId: campaignId })).toMatchObject({ rowCount: 3 });
  await expectSound(running.server.location, campaignId);

  for (const { event } of [second, amended, first])
    await gm.must("undoEvent", { eventId: event.id, cascade: true });
  expect((await purse()).balance.cp).toBe(0);
  expect(await load(csv)).toMatchObject({ rowCount: 3, balance: { cp: 10_600 } });
});

it("refuses a file that repeats an import in another way, unless told to import it again", async () => {
  const { load, refusal } = await open();
  const file = (...rows: string[]) => ["Note,Amount", ...rows].join("\n");
  const [reward, inn, rope, tip] = ["Reward,100", "Inn,-2", "Rope,-1", "Tip,5"];
  await load(file(reward, inn, rope));
  await load(file(reward, inn, rope, tip));
  for (const [rows, row] of [
    [[reward, "Inn,-3", rope, tip], 3],
    [[reward, inn, rope, "Tip,6"], 5],
    [[reward, rope, tip, "Ale,-1"], 3],
    [[reward, inn, "Ale,-1", rope, tip], 4],
    [[reward, inn, rope], 5],
  ] as const) {
    expect(await refusal(file(...rows))).toMatchObject([
      { message: expect.stringContaining(`Row ${row}: the file repeats`) },
    ]);
  }
  expect(await load(file("Gem,50", tip, "Ale,-1"))).toMatchObject({ rowCount: 3 });
  expect(await load(file(reward, inn, rope), { again: true })).toMatchObject({ rowCount: 3 });
});

it("knows rows again once a later date shows which is the month", async () => {
  const { load } = await open();
  await load("Date,Amount\n3/4/2024,10");
  expect(await load("Date,Amount\n3/4/2024,10\n3/14/2024,10")).toMatchObject({ rowCount: 1 });
  expect(await load("Date,Amount\n2024-05-01,10\n2024-05-02,10")).toMatchObject({ rowCount: 2 });
});

it.each([
  ["this release's", (csv: string) => csv, true],
  ["an earlier", (csv: string) => csv.replace(/,"(Secret|yes|no)"\r/g, "\r"), false],
])("keeps the secrets of %s export", async (_, edit, showsTheRest) => {
  const { gm, campaignId, characterId, addCharacter, playerOf, load } = await open();
  const spy = await addCharacter({ name: "Spy", hidden: true, startingGold: 50 });
  await gm.must("transferGold", {
    fromOwnerId: spy,
    toOwnerId: campaignId,
    amount: 50,
    memo: "Bribe",
  });
  await gm.must("grantGold", { ownerId: campaignId, amount: 5, memo: "Tip" });
  const response = await fetch(new URL(`/purses/${campaignId}/ledger.csv`, running.server.url), {
    headers: { authorization: `Bearer ${gm.token}` },
  });
  await load(edit(await response.text()));

  const entries = "purse { entries { nodes { event { summary memo } } } }";
  const seen = JSON.stringify(
    await (await playerOf(characterId)).get("character", characterId, entries),
  );
  expect(seen).not.toMatch(/Bribe|Spy/);
  expect(seen.includes("Tip")).toBe(showsTheRest);
  expect(JSON.stringify(await gm.get("character", characterId, entries))).toContain("Bribe");
  await expectSound(running.server.location, campaignId);
});

it("keeps a hidden character's import from the players", async () => {
  const { campaignId, characterId, addCharacter, playerOf, load } = await open();
  const ownerId = await addCharacter({ name: "Spy", hidden: true });
  const player = await playerOf(characterId);
  const seen = () => player.get("campaign", campaignId, "events { nodes { summary } }");
  const before = await seen();
  await load(CSV, { ownerId });
  expect(await seen()).toEqual(before);
});
