import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { HATTER, openTable, SCARF, type Table } from "../support/table.js";

const on = useServer();
const SPELL = { name: "Mend Hat", level: 1, school: "TRANSMUTATION" };

/** Makes a thing, and gives the input of its first and second edits. */
type Edits = (table: Table) => Promise<(n: number) => object> | ((n: number) => object);

// prettier-ignore
const EDITS: [mutation: string, field: string, Edits][] = [
  ["updateCampaign", "campaign", ({ campaignId }) => (n) => ({ campaignId, name: `Saga ${n}` })],
  ["setCalendar", "campaign", ({ campaignId }) => (n) => ({ campaignId, months: [{ name: "Thaw", days: 30 }], today: { year: 1, month: 1, day: n } })],
  ["updateCharacter", "character", ({ characterId }) => (n) => ({ characterId, name: `Hatter ${n}`, attunementSlots: n })],
  ["updateItem", "item", async ({ craft }) => {
    const { itemId } = await craft();
    return (n) => ({ itemId, notes: `Note ${n}` });
  }],
  ["renameProject", "project", async ({ start }) => {
    const { projectId } = await start();
    return (n) => ({ projectId, name: `Hat ${n}` });
  }],
  ["updateRecipe", "recipe", async ({ gm, campaignId }) => {
    const { recipe } = await gm.must("createRecipe", { campaignId, design: SCARF });
    return (n) => ({ recipeId: recipe.id, design: { ...SCARF, name: `Scarf ${n}` } });
  }],
  ["updateTrap", "trap", async ({ addTrap }) => {
    const trapId = await addTrap();
    return (n) => ({ trapId, location: `Room ${n}` });
  }],
  ["updateAccessToken", "accessToken", async ({ gm, campaignId }) => {
    const { id } = await gm.must("createAccessToken", { campaignId, role: "GM", label: "Old" });
    return (n) => ({ accessTokenId: id, label: `Phone ${n}` });
  }],
  ["saveWorkshop", "workshop", ({ campaignId }) => (n) => ({ campaignId, name: "Forge", costPercent: 50 + n })],
  ["saveSpell", "spell", ({ campaignId }) => (n) => ({ campaignId, spell: { ...SPELL, level: n } })],
];

describe("versions", () => {
  it.each(EDITS)(
    "%s takes one of two edits from the same reading",
    async (mutation, field, edits) => {
      const table = await openTable(on.admin);
      const edit = await edits(table);
      const attempt = (n: number, expectedVersion?: number) =>
        table.gm.attempt(mutation, { ...edit(n), expectedVersion }, `${field} { version }`);
      const { version } = (await attempt(1))[field];
      const outcomes = await Promise.all([attempt(2, version), attempt(3, version)]);
      expect(outcomes.flatMap((each) => each[field]?.version ?? [])).toEqual([Number(version) + 1]);
      expect(outcomes.flatMap(({ problems }) => problems)).toMatchObject([
        { code: "STALE", path: ["expectedVersion"] },
      ]);
    },
  );

  it("rise with an undo, and not with gold, days or an edit that changes nothing", async () => {
    const { gm, characterId } = await openTable(on.admin);
    const version = async () => (await gm.get("character", characterId, "version")).version;
    await gm.must("spendGold", { ownerId: characterId, amount: 1 });
    await gm.must("grantDowntime", { characterIds: [characterId], days: 1 });
    await gm.must("updateCharacter", { characterId, name: HATTER.name });
    expect(await version()).toBe(1);
    const edit = { characterId, feats: ["Alert"], expectedVersion: 1, idempotencyKey: "once" };
    const { event } = await gm.must("updateCharacter", edit);
    await gm.must("updateCharacter", edit);
    await gm.must("undoEvent", { eventId: event.id });
    expect(await version()).toBe(3);
  });

  it("tell an onlooker nothing of a trap's edits", async () => {
    const { gm, addTrap, playerOf } = await openTable(on.admin);
    const trapId = await addTrap();
    await gm.must("revealTrap", { trapId });
    expect(await (await playerOf()).get("trap", trapId, "version")).toEqual({ version: null });
  });
});

describe("a client's own data", () => {
  const DATA = { externalId: "Actor.x1", metadata: { z: [1, { a: "\0é\ud800" }], a: null } };
  const FIELDS = "version externalId metadata";

  it("is kept, found, undone and archived", async () => {
    const { campaign } = await on.admin.must("createCampaign", { name: "Saga", ...DATA });
    const campaignId = campaign.id;
    const { admin } = on;
    await admin.must("createCharacter", { campaignId, ...HATTER });
    const { character } = await admin.must("createCharacter", { campaignId, ...HATTER, ...DATA });
    const dagger = { ownerId: character.id, item: { name: "Dagger" } };
    await admin.must("grantItem", dagger);
    const { item } = await admin.must("grantItem", { ...dagger, ...DATA });
    for (const [mutation, target] of [
      ["updateCampaign", { campaignId }],
      ["updateCharacter", { characterId: character.id }],
      ["updateItem", { itemId: item.id }],
    ] as const) {
      const field = mutation.slice("update".length).toLowerCase();
      const cleared = await admin.must(
        mutation,
        { ...target, metadata: null },
        `${field} { ${FIELDS} }`,
      );
      expect(cleared[field]).toMatchObject({ externalId: DATA.externalId, metadata: null });
      await admin.must("undoEvent", { eventId: cleared.event.id });
    }

    const { headers, url } = admin;
    const archive = await fetch(new URL(`/campaigns/${campaignId}/archive.json`, url), { headers });
    const body = await archive.text();
    const imported = await fetch(new URL("/campaigns/import", url), {
      method: "POST",
      headers,
      body,
    });
    expect(imported.status).toBe(201);

    const { campaigns } = await admin.ask(`{ campaigns(externalId: "Actor.x1") { nodes { ${FIELDS}
      characters(externalId: "Actor.x1") { nodes { ${FIELDS} } }
      items(filter: { externalId: "Actor.x1" }) { nodes { ${FIELDS} } } } } }`);
    const kept = { version: 3, ...DATA };
    const whole = { ...kept, characters: { nodes: [kept] }, items: { nodes: [kept] } };
    expect(JSON.stringify(campaigns.nodes)).toBe(JSON.stringify([whole, whole]));
  });

  it("finds no hidden character, and none by text that can't be stored", async () => {
    const { campaignId, addCharacter, playerOf } = await openTable(on.admin);
    await addCharacter({ hidden: true, externalId: "spy" });
    const found = `a: characters(externalId: "spy") { totalCount } b: characters(externalId: "\\u0000") { totalCount }`;
    expect(await (await playerOf()).get("campaign", campaignId, found)).toEqual({
      a: { totalCount: 0 },
      b: { totalCount: 0 },
    });
  });

  it("is refused past its limits", async () => {
    const { gm, characterId } = await openTable(on.admin);
    const nested = (depth: number): object =>
      JSON.parse(`${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`);
    await gm.must("updateCharacter", { characterId, metadata: nested(10) });
    await expect(
      gm.attempt("updateCharacter", { characterId, metadata: nested(101), idempotencyKey: "k" }),
    ).rejects.toMatchObject({ code: "BAD_USER_INPUT" });
    for (const data of [
      { metadata: nested(11) },
      { metadata: { text: "é".repeat(2_048) } },
      { externalId: "x".repeat(201) },
    ]) {
      expect(await gm.refusal("updateCharacter", { characterId, ...data })).toMatchObject([
        { code: "INVALID_INPUT", path: Object.keys(data) },
      ]);
    }
  });
});
