import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { openTable, SCARF, SPEAR } from "../support/table.js";

const on = useServer();

it("takes a purse's id wherever it takes its owner's", async () => {
  const { gm, campaignId, characterId, start } = await openTable(on.admin);
  const { treasury } = await gm.get("campaign", campaignId, "treasury { id }");
  const { purse } = await gm.get("character", characterId, "purse { id }");
  const transferGold = {
    fromOwnerId: purse.id,
    toOwnerId: treasury.id,
    amount: 100,
    memo: purse.id,
  };
  const { event } = await gm.must("transferGold", transferGold, "event { memo }");
  await gm.must("applyChanges", { campaignId, changes: [{ transferGold }] });
  await start(SCARF, { payerId: treasury.id });
  expect(event.memo).toBe(purse.id);
  expect([await gm.balance(characterId), await gm.balance(campaignId)]).toEqual([80_000, 7_500]);
  const csv = await fetch(new URL(`/purses/${purse.id}/ledger.csv`, gm.url), {
    headers: gm.headers,
  });
  expect(await csv.text()).toContain("Hatter");
});

it("says who was paid for a sale, if that is not the seller", async () => {
  const { gm, characterId: ownerId, addCharacter } = await openTable(on.admin);
  const { item } = await gm.must("grantItem", { ownerId, item: { name: "Opal" } });
  const sale = { itemId: item.id, price: 5, toOwnerId: await addCharacter({ name: "Fence" }) };
  const { event } = await gm.must("sellItem", sale, "event { summary }");
  expect(event.summary).toBe("Hatter sold Opal for 5 gp, which went to Fence.");
});

describe("a search by name", () => {
  const NAMES = ["Zoë's red Fangs", "Blue fang", "Red herring", "100% ?"];

  it.each(["characters", "recipes", "projects", "traps"])(
    "finds %s, a page at a time",
    async (list) => {
      const { gm, campaignId, addCharacter, addTrap, start } = await openTable(on.admin);
      for (const name of NAMES) {
        if (list === "characters") await addCharacter({ name });
        if (list === "recipes")
          await gm.must("createRecipe", { campaignId, design: { ...SCARF, name } });
        if (list === "projects") await start({ ...SCARF, name });
        if (list === "traps") await addTrap({ ...SPEAR, name });
      }
      const page = async (name: string, more = "") => {
        const selection = `${list}(name: "${name}" ${more}) { totalCount nodes { name } pageInfo { endCursor } }`;
        const { nodes, ...rest } = (await gm.get("campaign", campaignId, selection))[list];
        return { names: nodes.map((node: any) => node.name), ...rest };
      };
      expect((await page("FANG zoe")).names).toEqual([NAMES[0]]);
      expect((await page("?")).names).toEqual([NAMES[3]]);
      expect((await page(" ")).names).toEqual(expect.arrayContaining(NAMES));
      const first = await page("red", "first: 1");
      const second = await page("red", `after: "${first.pageInfo.endCursor}"`);
      expect([first.totalCount, ...[...first.names, ...second.names].sort()]).toEqual([
        2,
        NAMES[2],
        NAMES[0],
      ]);
    },
  );

  it("finds and counts nothing that is secret", async () => {
    const { campaignId, characterId, addCharacter, addTrap, playerOf } = await openTable(on.admin);
    await addCharacter({ name: "Kobold", hidden: true });
    await addTrap();
    const found = `characters(name: "kobold") { totalCount nodes { id } } traps(name: "spear") { totalCount nodes { id } }`;
    const none = { totalCount: 0, nodes: [] };
    expect(await (await playerOf(characterId)).get("campaign", campaignId, found)).toEqual({
      characters: none,
      traps: none,
    });
  });
});
