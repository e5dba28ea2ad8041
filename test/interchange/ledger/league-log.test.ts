import { expect, it } from "vitest";
import { useServer } from "../../support/api.js";
import { expectSound } from "../../support/ledger.js";
import { openTable } from "../../support/table.js";
import { beyondFile, carried } from "../beyond/characters.js";
import { leagueLog, LOG } from "./logs.js";
import { read } from "./read.js";

const running = useServer();

const entry = (date: string, gold: string, days = "") =>
  `CharacterLogEntry,,,${date},${gold},${days},,`;

async function open() {
  const table = await openTable(running.admin, { sheet: { startingGold: 0 } });
  const { gm, characterId } = table;
  return {
    ...table,
    load: (csv: string, more = {}) =>
      gm.attempt("importLedger", { ownerId: characterId, csv, ...more }, "rowCount notes"),
    state: () =>
      gm.get(
        "character",
        characterId,
        "downtimeDays purse { balance { cp } } items { nodes { name rarity notes } }",
      ),
  };
}

it("puts sessions in order, nets the trades, and says what it left out", () => {
  expect(read(LOG)).toMatchObject({
    rows: [
      { number: 12, gameDate: "2024-03-01", days: 7 },
      {
        gameDate: "2024-03-14 19:30",
        amount: 12_050,
        days: 10,
        memo: "The Sunken Keep · Session 2 · Wet.\nVery wet.",
      },
      { gameDate: "", amount: -2_000, memo: "Rope" },
      { days: -15, memo: "Traded away: Shield +1" },
    ],
    log: {
      items: [
        { name: "Wand of Magic Missiles" },
        { name: "Lantern of Tides", gameDate: "2024-03-20 18:00" },
      ],
    },
    notes: [
      expect.stringContaining("Adventurers League Log export"),
      "The rows were put in order of date.",
      "Undated, and kept after the row above: row 11.",
      "Only whole days are banked, so the last 0.5 of a day was left out.",
      "Gained and traded away, so left out: shield +1.",
      "Left out, as no gold, days or items move: row 13.",
    ],
  });
});

it("reads the same log after a spreadsheet has saved it", () => {
  const saved = LOG.replaceAll(",", ";")
    .replace(/(\d)\.(\d)/g, "$1,$2")
    .replaceAll("\n", "\r\n");
  expect(read(`\uFEFF${saved}\r\n;;;\r\n`)).toEqual(read(LOG));
});

it("reads columns in another order, and figures with exponents", () => {
  const csv = leagueLog(entry("", "0.12e3", "-0.1e2"), "MAGIC ITEM,Orb,rare,,,,,");
  const mirrored = csv
    .split("\n")
    .map((row) => Object.assign(Array(8).fill(""), row.split(",")).reverse());
  expect(read(mirrored.join("\n"))).toMatchObject({
    rows: [{ amount: 12_000, days: -10 }],
    log: { items: [{ name: "Orb", rarity: "RARE" }] },
  });
});

it("rounds a share to the copper, and adds up half days", () => {
  const { rows } = read(leagueLog(entry("", "33.333", "2.5"), entry("", "10.0", "2.5")));
  expect(rows).toMatchObject([
    { amount: 3_333, days: 2 },
    { amount: 1_000, days: 3 },
  ]);
});

it.each([
  [entry("", "lots"), 'Row 5: "lots" is not an amount'],
  [entry("", "", "a week"), 'Row 5: "a week" under "downtime_gained"'],
  ["STORY AWARD,Hero", 'Row 5: "STORY AWARD" is no type of row'],
  ["", "has anything to import"],
])("refuses %j", (row, message) => {
  expect(() => read(leagueLog(row))).toThrow(message);
});

it("tries a log, imports its gold, days and items, and undoes them as one", async () => {
  const { gm, campaignId, load, state } = await open();
  const before = await state();
  expect(await load(LOG, { dryRun: true })).toMatchObject({ problems: [], rowCount: 6 });
  expect(await state()).toEqual(before);

  const { event } = await load(LOG);
  const after = await state();
  expect(after).toMatchObject({ downtimeDays: 2, purse: { balance: { cp: 10_050 } } });
  expect(after.items.nodes).toHaveLength(2);
  expect(after.items.nodes).toContainEqual({
    name: "Lantern of Tides",
    rarity: "VERY_RARE",
    notes: "Smells of salt",
  });
  await expectSound(running.server.location, campaignId);
  await gm.must("undoEvent", { eventId: event.id });
  expect(await state()).toEqual(before);
  await expectSound(running.server.location, campaignId);
});

it("lets spending wait for a later gain, and refuses what nothing covers", async () => {
  const { load, state, campaignId } = await open();
  const rows = [entry("2024-01-01", "-50", "10"), entry("2024-01-02", "60", "-10")];
  expect((await load(leagueLog(...rows, entry("", "", "-1")))).problems).toMatchObject([
    { code: "INSUFFICIENT_DOWNTIME", message: expect.stringContaining("Row 7: ") },
  ]);
  expect((await load(leagueLog(...rows))).notes).toContain(
    "Spending was put after the later gains that cover it: row 5.",
  );
  expect(await state()).toMatchObject({ downtimeDays: 0, purse: { balance: { cp: 1_000 } } });
  expect((await load(LOG, { ownerId: campaignId })).problems).toMatchObject([
    { path: ["ownerId"] },
  ]);
});

it("names the items that Season 8 may only have unlocked", () => {
  const csv = leagueLog(
    entry("2019-03-01", "5"),
    "MAGIC ITEM,Orb,rare,,,,",
    "PurchaseLogEntry,,,2019-04-01,,,,",
    "MAGIC ITEM,Rod,rare,,,,",
    entry("2020-03-01", "5"),
    "MAGIC ITEM,Hat,rare,,,,",
  );
  expect(read(csv).notes).toContainEqual(expect.stringMatching(/Season 8 .*never bought: Orb\.$/));
});

it("adds only what a log has gained, and no item that was given away since", async () => {
  const { gm, campaignId, characterId: ownerId, load, state } = await open();
  await load(LOG);
  const { items } = await gm.get("character", ownerId, "items { nodes { id } }");
  await gm.must("giveItem", { itemId: items.nodes[0].id, toOwnerId: campaignId });
  const csv = `${LOG}\n${entry("2024-03-05", "7", "3")}`;
  expect(
    await gm.must("importLedger", { ownerId, csv }, "rowCount repeatedRows daysIn daysOut"),
  ).toMatchObject({ rowCount: 1, repeatedRows: 6, daysIn: 3, daysOut: 0 });
  expect(await state()).toMatchObject({
    downtimeDays: 5,
    purse: { balance: { cp: 10_750 } },
    items: { nodes: [{}] },
  });
});

it.each(["log", "sheet"])(
  "doubles no item that the sheet has too, with the %s first",
  async (first) => {
    const { gm, campaignId, characterId, load, state } = await open();
    const json = beyondFile({ inventory: [carried(1, "Wand of Magic Missiles")] });
    const steps = [
      () => load(LOG),
      () => gm.must("importBeyondCharacter", { campaignId, characterId, json }),
    ];
    for (const step of first === "log" ? steps : steps.reverse()) await step();
    expect((await state()).items.nodes).toHaveLength(2);
  },
);
