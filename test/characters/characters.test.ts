import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { HAT, HATTER, openTable } from "../support/table.js";

const on = useServer();

describe("a campaign", () => {
  it("keeps the house rules that an update leaves out", async () => {
    const { gm, campaignId } = await openTable(on.admin, {
      houseRules: { cancelRefundPercent: 50 },
    });
    const input = { campaignId, houseRules: { downtimeMode: "BANKED", cancelRefundPercent: null } };
    expect(
      await gm.must(
        "updateCampaign",
        input,
        "event { summary } campaign { houseRules { downtimeMode cancelRefundPercent } }",
      ),
    ).toMatchObject({
      campaign: { houseRules: { downtimeMode: "BANKED", cancelRefundPercent: 50 } },
      event: { summary: "The campaign's downtime mode is now banked." },
    });
  });

  it("lists all that is wrong with a new one", async () => {
    const problems = await on.admin.refusal("createCampaign", {
      name: " ",
      houseRules: { cancelRefundPercent: 101 },
    });
    expect(problems.map(({ message }) => message)).toEqual([
      "The name must not be blank.",
      "The cancel refund percent must be a whole number from 0 to 100, not 101.",
    ]);
  });

  it("can be read but not changed while it is archived", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    await gm.must("archiveCampaign", { campaignId });
    expect(await gm.refusalCodes("spendGold", { ownerId: characterId, amount: 1 })).toEqual([
      "WRONG_STATE",
    ]);
    expect(
      await gm.ask(
        "{ open: campaigns { nodes { id } } shelved: campaigns(archived: true) { nodes { id } } }",
      ),
    ).toEqual({
      open: { nodes: [] },
      shelved: { nodes: [{ id: campaignId }] },
    });
    await gm.must("archiveCampaign", { campaignId, archived: false });
    await gm.must("spendGold", { ownerId: characterId, amount: 1 });
  });

  it("takes new readers while it is archived", async () => {
    const { gm, campaignId, characterId, playerOf } = await openTable(on.admin);
    await gm.must("archiveCampaign", { campaignId });
    const player = await playerOf(characterId);
    expect(await player.get("campaign", campaignId, "archived")).toEqual({ archived: true });
  });

  it("is deleted with its tokens, and takes no other with it", async () => {
    const [doomed, other] = [await openTable(on.admin), await openTable(on.admin)];
    const { campaignId } = doomed;
    await doomed.gm.must("undoEvent", { eventId: (await doomed.craft()).eventId });
    expect(await on.admin.must("deleteCampaign", { campaignId })).toMatchObject({
      deletedId: campaignId,
    });
    expect(await on.admin.get("character", doomed.characterId, "id")).toBeNull();
    await expect(doomed.gm.ask("{ viewer { role } }")).rejects.toMatchObject({
      code: "UNAUTHENTICATED",
    });
    expect(await on.admin.refusalCodes("deleteCampaign", { campaignId })).toEqual(["NOT_FOUND"]);
    expect(await other.gm.balance(other.characterId)).toBe(100_000);
  });
});

describe("a character", () => {
  it("is refused with every fault of its sheet", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const problems = await gm.refusal("createCharacter", {
      campaignId,
      name: "",
      classes: [
        { name: "Fighter", level: 15 },
        { name: "Wizard", level: 6 },
      ],
      abilities: { wisdom: 31 },
      proficiencies: [{ tool: "ARCANA", expertise: true }, { tool: "ARCANA" }],
    });
    expect(problems.map(({ path }) => path.join(".")).sort()).toEqual([
      "abilities.wisdom",
      "classes",
      "name",
      "proficiencies.0.expertise",
      "proficiencies.1.tool",
    ]);
  });

  it("keeps what an update leaves out, and tells the GM what changed", async () => {
    const { gm, characterId } = await openTable(on.admin, {
      sheet: { trapmakingBonus: 4, artificingBonus: 2 },
    });
    const { character, event } = await gm.must(
      "updateCharacter",
      {
        characterId,
        name: null,
        abilities: { wisdom: 14, dexterity: null },
        trapmakingBonus: null,
      },
      "event { summary } character { name abilities { dexterity wisdom } spells trapmakingBonus artificingBonus }",
    );
    expect(character).toMatchObject({
      name: "Hatter",
      abilities: { dexterity: 16, wisdom: 14 },
      spells: HATTER.spells,
      trapmakingBonus: null,
      artificingBonus: 2,
    });
    expect(event.summary).toBe(
      "Hatter's sheet was saved: now wisdom 14; no longer wisdom 10 and trapmaking +4.",
    );
  });

  it("changes what it may start, and never a paid project", async () => {
    const { gm, campaignId, characterId, start } = await openTable(on.admin);
    const { projectId } = await start();
    await gm.must("updateCharacter", { characterId, classes: [{ name: "Bard", level: 1 }] });
    await gm.must("updateCampaign", {
      campaignId,
      houseRules: { atWillTimeMultiplier: 25, cancelRefundPercent: 100 },
    });
    expect(await gm.refusalCodes("startItemProject", { characterId, design: HAT })).toEqual([
      "BONUS_TOO_LOW",
    ]);
    const { project } = await gm.must(
      "logDowntime",
      { projectId, days: 10 },
      "project { status bonus refundPercent itemQuote { days } }",
    );
    expect(project).toMatchObject({
      status: "COMPLETED",
      bonus: 9,
      refundPercent: 0,
      itemQuote: { days: 10 },
    });
  });

  it("is archived only with no open project, and then gives but does not get", async () => {
    const { gm, campaignId, characterId, start } = await openTable(on.admin);
    const { projectId } = await start();
    expect(await gm.refusalCodes("archiveCharacter", { characterId })).toEqual(["WRONG_STATE"]);
    await gm.must("cancelProject", { projectId });
    await gm.must("archiveCharacter", { characterId });
    expect(await gm.get("campaign", campaignId, "characters { nodes { id } }")).toEqual({
      characters: { nodes: [] },
    });
    expect(await gm.refusalCodes("startItemProject", { characterId, design: HAT })).toEqual([
      "WRONG_STATE",
    ]);
    expect(await gm.refusalCodes("grantGold", { ownerId: characterId, amount: 1 })).toEqual([
      "WRONG_STATE",
    ]);
    await gm.must("transferGold", { fromOwnerId: characterId, toOwnerId: campaignId, amount: 675 });
  });
});

describe("any text", () => {
  it("is kept as it was written", async () => {
    const { gm, addCharacter } = await openTable(on.admin);
    const name = `Zoë 🐉 "); DROP TABLE "Purse"; -- <b>%_\\`;
    expect(await gm.get("character", await addCharacter({ name }), "name")).toEqual({ name });
  });

  it.each(["nul \0", "half \ud83d", "x".repeat(2_001)])(
    "is refused if it can't be kept (%#)",
    async (memo) => {
      const { gm, characterId } = await openTable(on.admin);
      expect(
        await gm.refusal("spendGold", { ownerId: characterId, amount: 1, memo }),
      ).toMatchObject([{ code: "INVALID_INPUT", path: ["memo"] }]);
      expect(await gm.balance(characterId)).toBe(100_000);
    },
  );

  it.each(["", "nosuch_thing", "a\0b", "' OR 1=1", "x".repeat(5_000)])(
    "names nothing as a malformed id (%#)",
    async (id) => {
      expect(await on.admin.get("character", id, "id")).toBeNull();
      expect(await on.admin.refusalCodes("grantGold", { ownerId: id, amount: 1 })).toEqual([
        "NOT_FOUND",
      ]);
    },
  );
});
