import { describe, expect, it } from "vitest";
import { type Api, useServer } from "../support/api.js";
import { openTable, SPEAR } from "../support/table.js";

const on = useServer();

const LAIR =
  "location cost { gp } days sheet modern: sheet(fifthEdition: true) traps { nodes { name } }";
const named = (name: string) => ({ ...SPEAR, name });

async function lairsOf(api: Api, campaignId: string) {
  return (await api.get("campaign", campaignId, `lairs { nodes { ${LAIR} } }`)).lairs.nodes;
}

async function trapsAt(api: Api, campaignId: string, args: string) {
  const { traps } = await api.get("campaign", campaignId, `traps(${args}) { nodes { name } }`);
  return traps.nodes.map(({ name }: { name: string }) => name);
}

describe("for the GM", () => {
  it("groups the traps in use by place, however it was typed", async () => {
    const { gm, campaignId, addTrap } = await openTable(on.admin);
    await addTrap(named("Door"), { location: "Émir's Vault", armed: true });
    await addTrap(named("Gate"), { location: "Gatehouse" });
    await addTrap(named("Chest"), { location: "ÉMIR’S  vault" });
    await addTrap(named("Spare"));
    const trapId = await addTrap(named("Old"), { location: "émir's vault" });
    await gm.must("archiveTrap", { trapId });

    const lairs = await lairsOf(gm, campaignId);
    expect(lairs).toMatchObject([
      {
        location: "Émir's Vault",
        cost: { gp: 1_000 },
        days: 4,
        traps: { nodes: [{ name: "Door" }, { name: "Chest" }] },
      },
      { location: "Gatehouse", cost: { gp: 500 }, days: 2 },
    ]);
    expect(lairs[0].sheet).toMatch(/## Door.*armed.*Search DC 20.*## Chest.*designed/s);
    expect(lairs[0].modern).toContain("DC 15 Perception or Investigation check");

    const vault = `location: " émir's vault"`;
    const found = `lair(${vault}) { location } none: lair(location: "Attic") { location }`;
    expect(await gm.get("campaign", campaignId, found)).toEqual({
      lair: { location: "Émir's Vault" },
      none: null,
    });
    expect(await trapsAt(gm, campaignId, vault)).toEqual(["Door", "Chest"]);
    expect(await trapsAt(gm, campaignId, `${vault}, status: DESIGNED`)).toEqual(["Chest"]);
    expect(await trapsAt(gm, campaignId, `${vault}, archived: true`)).toEqual(["Old"]);
    expect(await trapsAt(gm, campaignId, `location: "Vault"`)).toEqual([]);
    expect(await trapsAt(gm, campaignId, "location: null")).toHaveLength(4);
  });

  it("follows a trap that moves, and the undo of that", async () => {
    const { gm, campaignId, addTrap } = await openTable(on.admin);
    const trapId = await addTrap(SPEAR, { location: "Crypt" });
    const { event } = await gm.must("updateTrap", { trapId, location: "Tower" });
    expect(await lairsOf(gm, campaignId)).toMatchObject([{ location: "Tower" }]);
    await gm.must("undoEvent", { eventId: event.id });
    expect(await lairsOf(gm, campaignId)).toMatchObject([{ location: "Crypt" }]);
  });

  it("pages through lairs", async () => {
    const { gm, campaignId, addTrap } = await openTable(on.admin);
    for (const location of ["Crypt", "Tower", "crypt", "Well"]) await addTrap(SPEAR, { location });
    const page = async (args: string) =>
      (
        await gm.get(
          "campaign",
          campaignId,
          `lairs(${args}) { nodes { location } pageInfo { endCursor } }`,
        )
      ).lairs;
    const { nodes, pageInfo } = await page("first: 2");
    expect(nodes).toEqual([{ location: "Crypt" }, { location: "Tower" }]);
    expect((await page(`after: "${pageInfo.endCursor}"`)).nodes).toEqual([{ location: "Well" }]);
  });
});

describe("for a player", () => {
  async function tableWith(secretsAt: string[]) {
    const table = await openTable(on.admin);
    const { campaignId, characterId } = table;
    for (const location of secretsAt)
      await table.addTrap(named("Secret"), { location, armed: true });
    const player = await table.playerOf(characterId);
    await player.must("createTrap", {
      campaignId,
      designerId: characterId,
      design: named("Mine"),
      location: "Crypt",
    });
    return { ...table, player };
  }

  it("is the same with the GM's secret traps as without them", async () => {
    const plain = await tableWith([]);
    const { player, campaignId } = await tableWith(["Tower", "CRYPT"]);
    const lairs = await lairsOf(player, campaignId);
    expect(lairs).toMatchObject([{ location: "Crypt", cost: { gp: 500 } }]);
    expect(lairs).toEqual(await lairsOf(plain.player, plain.campaignId));
    expect(await trapsAt(player, campaignId, `location: "CRYPT"`)).toEqual(["Mine"]);
    expect(await trapsAt(player, campaignId, `location: "Tower"`)).toEqual([]);
  });

  it("gives a revealed trap's name and status, and none of its figures", async () => {
    const { gm, player, campaignId, addTrap } = await tableWith([]);
    for (const location of ["Crypt", "Tower"]) {
      const trapId = await addTrap({ ...named("Known"), searchDc: 33 }, { location, armed: true });
      await gm.must("revealTrap", { trapId });
    }
    const [crypt, tower] = await lairsOf(player, campaignId);
    expect(crypt).toMatchObject({ cost: { gp: 500 }, days: 2 });
    for (const sheet of [crypt.sheet, crypt.modern]) {
      expect(sheet).toMatch(/## Known\n\n\*Status: armed\*\n$/);
    }
    expect(tower).toMatchObject({
      cost: { gp: 0 },
      days: 0,
      sheet: "# Tower\n\n1 trap.\n\n## Known\n\n*Status: armed*\n",
    });
  });
});

it("keeps a group's parts in order, and tells only those in on it what leads to what", async () => {
  const { gm, campaignId, playerOf } = await openTable(on.admin);
  const names = Array.from({ length: 10 }, (_, index) => `Step ${index + 1}`);
  const input = { campaignId, name: "Gauntlet", location: "Hall", link: "DEPENDENT", armed: true };
  const { group } = await gm.must(
    "createTrapGroup",
    { ...input, parts: names.map(named) },
    "group { parts { id } }",
  );
  const [lair] = await lairsOf(gm, campaignId);
  expect(lair.traps.nodes).toEqual(names.map((name) => ({ name })));
  expect(await trapsAt(gm, campaignId, "first: 10")).toEqual(names);
  expect(lair.sheet.match(/(?<=## ).*/g)).toEqual(names);
  expect(lair.sheet).toContain(
    "Part 2 of 10 of Gauntlet. It acts only if Step 1 succeeds. It leads to Step 3.",
  );

  await gm.must("revealTrap", { trapId: group.parts[1].id });
  const [seen] = await lairsOf(await playerOf(), campaignId);
  expect(seen.sheet).toBe("# Hall\n\n1 trap.\n\n## Step 2\n\n*Status: armed*\n");
});
