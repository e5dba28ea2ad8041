import { expect, it } from "vitest";
import { useServer } from "../../support/api.js";
import { expectSound } from "../../support/ledger.js";
import { openTable } from "../../support/table.js";

const running = useServer();

const FACTS = "nodes { name quantity rarity material value { cp } notes uses { remaining } }";
const SHEET = `Party loot

Date found,Item,Qty,Value,Total value,Weight,Carried by
1 Thaw,Moonstone,3,50 gp,150 gp,,Party
2 Thaw,Longsword +1,1,?,,3,hatter
2 Thaw,Gold pieces,40,1,40,,Party
3 Thaw,Silver ring,1,25,25,,Sold
3 Thaw,Tapestry,2,,30,,The mule
,Total,,,245,3,`;

async function open() {
  const table = await openTable(running.admin);
  const { gm, campaignId, characterId } = table;
  const attempt = (csv: string, more = {}) =>
    gm.attempt(
      "importItems",
      { ownerId: campaignId, csv, ...more },
      "rowCount repeatedRows notes columns { role }",
    );
  return {
    ...table,
    attempt,
    stash: async () => (await gm.get("campaign", campaignId, `stash { ${FACTS} }`)).stash.nodes,
    held: async (id = characterId) =>
      (await gm.get("character", id, `items { ${FACTS} }`)).items.nodes,
    exported: async () => {
      const url = new URL(`/campaigns/${campaignId}/inventory.csv`, running.server.url);
      return (await fetch(url, { headers: { authorization: `Bearer ${gm.token}` } })).text();
    },
  };
}

it("tries a sheet, gives each row to its holder, and undoes them as one", async () => {
  const { gm, campaignId, attempt, stash, held } = await open();
  expect(await attempt(SHEET, { dryRun: true })).toMatchObject({ problems: [], rowCount: 3 });
  expect(await stash()).toEqual([]);

  const { event, notes } = await attempt(SHEET);
  expect(notes).toEqual([
    "Left out above the header: row 1.",
    "Left out, as they are totals: row 9.",
    "Left out, as coins belong in a ledger: row 6.",
    "Left out, as they are gone: row 7.",
    expect.stringContaining('No character is called "The mule"'),
  ]);
  expect(await stash()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "Moonstone", quantity: 3, value: { cp: 5_000 } }),
      expect.objectContaining({ name: "Tapestry", quantity: 2, value: { cp: 1_500 } }),
    ]),
  );
  expect(await held()).toMatchObject([{ rarity: "UNCOMMON", notes: "Weight: 3" }]);
  await expectSound(running.server.location, campaignId);
  await gm.must("undoEvent", { eventId: event.id });
  expect([...(await stash()), ...(await held())]).toEqual([]);
  expect(await attempt(SHEET)).toMatchObject({ rowCount: 3 });
});

it.each([
  ["Item\n3 x Bloodstone (50 gp)", { quantity: 3, value: { cp: 5_000 } }],
  ["Item,Value\n3 x Bloodstone,50", { quantity: 3, value: { cp: 5_000 } }],
  ["Item,Qty,Value\n3 x Bloodstone,3,50", { quantity: 3, value: { cp: 5_000 } }],
  ["Item,Qty,Cost\nArrows (20),2,1 gp", { quantity: 40, value: { cp: 5 } }],
  ["Name;Count;GP;SP\nOpal;x2;1;5", { quantity: 2, value: { cp: 150 } }],
  ["Thing,Haul\nOpal,2 pp", { quantity: 1, value: { cp: 2_000 } }],
  ["Item,Rarity\nLantern of Tides,very rare", { rarity: "VERY_RARE" }],
  ["Item,Charges\nWand of Magic Missiles,3/7", { uses: [{ remaining: 3 }] }],
])("reads %j", async (csv, facts) => {
  const { attempt, stash } = await open();
  expect((await attempt(csv)).problems).toEqual([]);
  expect(await stash()).toMatchObject([facts]);
});

it("refuses what it can't be sure of", async () => {
  const { attempt, addCharacter } = await open();
  for (const name of ["Ann Reed", "Ann Moss"]) await addCharacter({ name });
  for (const [csv, message] of [
    ["Item,Anzahl\nOpal,3", 'Column 2, "Anzahl", may hold a quantity'],
    ["Item,Status\nOpal,Sold\nRuby,Kept", 'Column 2, "Status", may say which things are gone'],
    ["Item,Qty\nOpal,some", 'Row 2: "some" under "Qty" is no count'],
    ["Item,Qty,Value,Total\nOpal,3,50,100", "Row 2: its total is given as 100 gp"],
    ["Item,Value\nOpal,5\n,7", "Row 3: it has figures, but names no thing"],
    ["Item,Holder\nOpal,Ann", 'Row 2: "Ann" could be any of'],
    ["Qty,Value\n3,5", "No column names the things"],
  ] as const) {
    expect((await attempt(csv)).problems).toMatchObject([
      { message: expect.stringContaining(message) },
    ]);
  }
});

it("adds only a sheet's new rows, however it is sorted and whoever has them now", async () => {
  const { attempt, stash } = await open();
  await attempt("Item,Qty,Holder\nOpal,2,\nOpal,2,\nWand of Web,2,");
  const grown = "Item,Qty,Holder\nWand of Web,2,Hatter\nOpal,2,\nOpal,1,\nOpal,2,";
  expect(await attempt(grown)).toMatchObject({ rowCount: 1, repeatedRows: 3 });
  expect(await stash()).toContainEqual(expect.objectContaining({ name: "Opal", quantity: 5 }));
  expect((await attempt(grown.replace("Opal,1", "Opal,4"))).problems).toMatchObject([
    { code: "WRONG_STATE" },
  ]);
  expect(await attempt(grown, { again: true })).toMatchObject({ rowCount: 4 });
});

it("reads its own export, and brings a secret thing only to a hidden character", async () => {
  const old = await open();
  const spy = await old.addCharacter({ name: "Spy", hidden: true });
  for (const [ownerId, item] of [
    [old.characterId, { name: "Wand of Magic Missiles (3 charges)", notes: "=Bent" }],
    [old.campaignId, { name: "20 arrows" }],
    [old.campaignId, { name: "Pearl", quantity: 3, value: "1 gp 5 cp" }],
    [spy, { name: "Poisoned cup" }],
  ] as const) {
    await old.gm.must("grantItem", { ownerId, item });
  }
  const csv = await old.exported();

  for (const file of [csv, csv.replace(/,"(Secret|yes|no)"\r/g, "\r")]) {
    const { attempt, stash, held } = await open();
    expect(await attempt(file)).toMatchObject({ rowCount: 3 });
    expect(await stash()).toEqual(await old.stash());
    expect(await held()).toEqual(await old.held());
  }
  const { campaignId, characterId, addCharacter, playerOf, attempt, held } = await open();
  const twin = await addCharacter({ name: "Spy", hidden: true });
  await attempt(csv);
  expect(await held(twin)).toMatchObject([{ name: "Poisoned cup" }]);
  const player = await playerOf(characterId);
  expect(
    JSON.stringify(await player.get("campaign", campaignId, "events { nodes { summary memo } }")),
  ).not.toMatch(/Spy|cup/);
  await expectSound(running.server.location, campaignId);
});

it("asks before it shows the players a column of the GM's secrets", async () => {
  const { attempt, stash } = await open();
  const csv = "Item,GM notes,Cursed\nRing,It bites,yes";
  expect((await attempt(csv)).columns).toEqual([{ role: "NAME" }, { role: null }, { role: null }]);
  await attempt(csv, { columns: [2, 3].map((number) => ({ number, role: "IGNORED" })) });
  expect(await stash()).toMatchObject([{ name: "Ring", notes: null }]);
});
