import { describe, expect, it } from "vitest";
import { type Api, useServer } from "../../support/api.js";
import { openTable } from "../../support/table.js";
import { actor, actorFile, classItem, EVOKER_ITEMS } from "./actors.js";

const running = useServer();

const SHEET = `name level wizardSchool feats spells trapmakingBonus
  proficiencies { tool expertise expertiseSource extraBonus craftingBonus }`;
const SELECTION = `character { ${SHEET} purse { balance { cp } } } preview { ${SHEET} balance { cp } }`;
const COINS_CP = 900_050;
const LEVELLED = { items: [classItem("Wizard", 18), ...EVOKER_ITEMS.slice(1)] };

async function open(options?: Parameters<typeof openTable>[1]) {
  const table = await openTable(running.admin, options);
  const { campaignId, gm } = table;
  return {
    ...table,
    load: (by: Api, changes?: object, more = {}) =>
      by.must("importFoundryActor", { campaignId, json: actorFile(changes), ...more }, SELECTION),
    state: () =>
      gm.get("campaign", campaignId, `events { nodes { id } } characters { nodes { ${SHEET} } }`),
  };
}

const arcanaOf = (character: any) =>
  character.proficiencies.find(({ tool }: any) => tool === "ARCANA");
const note = (words: string) => expect.stringContaining(words);

it("imports a level 17 evoker, who crafts a wand that exports as a Foundry item", async () => {
  const { gm, load, craft, campaignId } = await open();
  const { character, event, notes } = await load(gm, {}, { memo: "From Foundry" });
  expect(character).toMatchObject({
    level: 17,
    wizardSchool: "EVOCATION",
    purse: { balance: { cp: COINS_CP } },
  });
  expect(arcanaOf(character)).toMatchObject({
    craftingBonus: 17,
    expertiseSource: "Imported sheet",
  });
  expect(notes).toEqual([note("Expertise in Arcana")]);
  expect(
    (await gm.get("campaign", campaignId, "events(first: 1) { nodes { id memo } }")).events.nodes,
  ).toEqual([{ id: event.id, memo: "From Foundry" }]);

  const design = {
    name: "Cinder wand",
    base: { name: "Wand" },
    spells: [{ name: "Fireball", usage: "CHARGES" }],
    quantity: 2,
  };
  const { itemId } = await craft(design, { characterId: character.id });
  const { foundryItem, quote } = await gm.get(
    "item",
    itemId,
    "foundryItem quote { marketValue { gp } foundryItem(linkSpells: false) }",
  );
  expect(foundryItem).toMatchObject({
    name: "Cinder wand",
    type: "equipment",
    system: {
      quantity: 1,
      price: { value: quote.marketValue.gp, denomination: "gp" },
      uses: { max: "3" },
    },
  });
  expect(Object.values(foundryItem.system.activities)).toMatchObject([
    { type: "cast", name: "Fireball" },
  ]);
  expect(quote.foundryItem.system).toMatchObject({
    quantity: 2,
    activities: { forgebookSpell00: { type: "utility" } },
  });
});

it("refuses what is no character, with no notes and no change", async () => {
  const { gm, campaignId, state } = await open();
  const before = await state();
  expect(
    await gm.attempt("importFoundryActor", { campaignId, json: actorFile({ type: "npc" }) }),
  ).toMatchObject({
    problems: [{ code: "INVALID_INPUT", path: ["json"], message: note("an NPC") }],
    notes: [],
    character: null,
  });
  expect(await state()).toEqual(before);
  await expect(
    gm.as().attempt("importFoundryActor", { campaignId, json: "" }),
  ).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  const stranger = (await open()).gm;
  expect(
    await stranger.refusalCodes("importFoundryActor", { campaignId, json: actorFile() }),
  ).toEqual(["NOT_FOUND"]);
});

it("gives a repeat the same notes, however the file is saved", async () => {
  const { gm, load } = await open();
  const first = await load(gm, {}, { idempotencyKey: "once" });
  const json = `\uFEFF${JSON.stringify(actor())}`;
  expect(
    await load(gm, {}, { idempotencyKey: "once", json, dryRun: false, characterId: null }),
  ).toEqual(first);
});

it("notes spells that the catalogue lacks", async () => {
  const { gm, load } = await open();
  const items = [classItem("Bard", 1), { type: "spell", name: "Mirthful Moth" }];
  expect((await load(gm, { items })).notes).toEqual([note("catalogue: Mirthful Moth.")]);
});

describe("a dry run", () => {
  it("shows what the import then does, and keeps no row, event, key or token's character", async () => {
    const { gm, load, state, playerOf } = await open();
    const player = await playerOf();
    const before = await state();
    const dry = await load(gm, {}, { dryRun: true, idempotencyKey: "k" });
    await load(player, {}, { dryRun: true });
    expect(dry).toMatchObject({ character: null, event: null });
    expect(await state()).toEqual(before);
    expect((await player.ask("{ viewer { characters { id } } }")).viewer.characters).toEqual([]);

    const real = await load(gm, {}, { idempotencyKey: "k" });
    const { id, purse, ...sheet } = real.character;
    expect(dry.preview).toEqual({ ...sheet, ...purse });
    expect(real).toMatchObject({ notes: dry.notes, preview: null });

    const update = await load(gm, LEVELLED, { dryRun: true, idempotencyKey: "k" });
    expect(update).toMatchObject({
      character: { id, level: 17 },
      preview: { level: 18, ...purse },
    });
  });

  it("meets the refusals of a real one", async () => {
    const { gm, campaignId, characterId } = await open();
    await gm.must("archiveCharacter", { characterId });
    const input = { campaignId, characterId, json: actorFile(), dryRun: true };
    expect(await gm.refusalCodes("importFoundryActor", input)).toEqual(["WRONG_STATE"]);
  });
});

describe("importing again", () => {
  const stats = (createdTime: number, uuid?: string) => ({
    _stats: { createdTime, exportSource: { uuid } },
  });

  it.each([
    ["the same id under a new name", { _id: "a" }, { _id: "a", name: "Other", ...stats(2) }, true],
    [
      "the id as Foundry 13 records it",
      { _id: "a" },
      { name: "Other", ...stats(2, "Actor.a") },
      true,
    ],
    ["no id, a new name and the same origin", {}, { name: "Other" }, true],
    ["an id in only one, and the same name", stats(1), stats(2, "Actor.a"), true],
    ["another id with the same name", { _id: "a" }, { _id: "b" }, false],
    ["a renamed copy", stats(1), { name: "Other", ...stats(2) }, false],
  ])("with %s", async (_, first, second, isSame) => {
    const { gm, load } = await open();
    const [a, b] = [await load(gm, first), await load(gm, second)];
    expect(b.character.id === a.character.id).toBe(isSame);
    expect(b.character).toMatchObject({
      name: actor(second).name,
      purse: { balance: { cp: COINS_CP } },
    });
  });

  it("asks before a namesake's file overwrites a sheet", async () => {
    const { gm, load, campaignId } = await open();
    const characterId = (await load(gm)).character.id;
    const other = { ...stats(2), system: { details: { originalClass: "Bard" } } };
    const input = { campaignId, json: actorFile(other) };
    expect(await gm.refusalCodes("importFoundryActor", input)).toEqual(["INVALID_INPUT"]);
    await load(gm, other, { characterId });
    expect((await load(gm, other)).character.id).toBe(characterId);
  });

  it("adds the gold once when imports race", async () => {
    const { gm, load } = await open();
    const results = await Promise.all([load(gm), load(gm), load(gm)]);
    expect(new Set(results.map(({ character }) => character.id)).size).toBe(1);
    expect(await gm.balance(results[0].character.id)).toBe(COINS_CP);
  });

  it("updates the sheet, and keeps what was set by hand", async () => {
    const { gm, load } = await open();
    const characterId = (await load(gm)).character.id;
    const proficiencies = [
      { tool: "CALLIGRAPHERS_SUPPLIES", expertise: true, expertiseSource: "Guild" },
      { tool: "ARCANA", extraBonus: 2 },
      { tool: "SMITHS_TOOLS", extraBonus: -1 },
      { tool: "COOKS_UTENSILS" },
    ];
    await gm.must("updateCharacter", {
      characterId,
      name: "Evie",
      trapmakingBonus: 7,
      proficiencies,
    });
    await gm.must("spendGold", { ownerId: characterId, amount: 1 });

    const { character, notes } = await load(gm, LEVELLED);
    expect(character).toMatchObject({
      id: characterId,
      name: "Evie",
      level: 18,
      trapmakingBonus: 7,
      purse: { balance: { cp: COINS_CP - 100 } },
      proficiencies: [
        proficiencies[0],
        { tool: "ARCANA", expertise: true, extraBonus: 2 },
        proficiencies[3],
        proficiencies[2],
      ],
    });
    expect(notes.join("\n")).toMatch(
      /9,000 gp 5 sp is not added[^]*added here: Cook's Utensils[^]*Kept as set by hand[^]*now Wizard 18/,
    );
  });

  it("updates a hand-made character by its id, and knows its file from then on", async () => {
    const { gm, load, characterId } = await open();
    const expected = { id: characterId, name: "Évocatrice", purse: { balance: { cp: 100_000 } } };
    expect((await load(gm, {}, { characterId })).character).toMatchObject(expected);
    expect((await load(gm, LEVELLED)).character).toMatchObject({ ...expected, level: 18 });
  });

  it("leaves a hand-made namesake alone, and says so", async () => {
    const { gm, load, characterId } = await open();
    const { character, notes } = await load(gm, { name: "Hatter" });
    expect(character.id).not.toBe(characterId);
    expect(notes).toContainEqual(note(`second Hatter: the first (${characterId})`));
  });

  it("does not make an archived character anew", async () => {
    const { gm, load, campaignId } = await open();
    await gm.must("archiveCharacter", { characterId: (await load(gm)).character.id });
    expect(await gm.refusalCodes("importFoundryActor", { campaignId, json: actorFile() })).toEqual([
      "WRONG_STATE",
    ]);
  });
});

describe("a player's import", () => {
  it("brings no coins and makes no GM's call, but keeps the GM's", async () => {
    const { gm, load, playerOf } = await open();
    const player = await playerOf();
    const { character, notes } = await load(player);
    expect(character.purse.balance.cp).toBe(0);
    expect(arcanaOf(character)).toMatchObject({ expertise: false, craftingBonus: 11 });
    expect(notes).toEqual([note("only a GM's import brings coins"), note("the GM's call")]);

    await load(gm);
    const again = (await load(player, LEVELLED)).character;
    expect(again).toMatchObject({
      id: character.id,
      level: 18,
      purse: { balance: { cp: 900_050 } },
    });
    expect(arcanaOf(again).craftingBonus).toBe(17);
  });

  it("brings expertise, but still no coins, where players are trusted", async () => {
    const { load, playerOf } = await open({ houseRules: { trustPlayers: true } });
    const { character } = await load(await playerOf());
    expect([arcanaOf(character).craftingBonus, character.purse.balance.cp]).toEqual([17, 0]);
  });

  it("can't change another's character, by file or by id", async () => {
    const { gm, load, playerOf, characterId } = await open();
    const player = await playerOf();
    await load(gm);
    await expect(load(player)).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(load(player, {}, { characterId, dryRun: true })).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  });

  it("can't put another's file on their own character", async () => {
    const { gm, load, playerOf, characterId } = await open();
    await load(gm);
    await expect(load(await playerOf(characterId), {}, { characterId })).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  });

  it("learns nothing of a hidden character from the same file", async () => {
    const { gm, load, playerOf, campaignId } = await open();
    const player = await playerOf();
    const unaware = await load(player, {}, { dryRun: true });
    const hidden = (await load(gm)).character.id;
    await gm.must("hideCharacter", { characterId: hidden });
    const { character, notes } = await load(player);
    expect(character.id).not.toBe(hidden);
    expect(notes).toEqual(unaware.notes);
    expect(await gm.refusal("importFoundryActor", { campaignId, json: actorFile() })).toMatchObject(
      [{ path: ["characterId"], message: note(hidden) }],
    );
  });
});
