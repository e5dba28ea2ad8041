import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { useServer } from "../../support/api.js";
import { grant, WAND } from "../../support/items.js";
import { openTable } from "../../support/table.js";

const running = useServer();

it("lists what is held, by owner or for the campaign, without a hidden character's", async () => {
  const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(running.admin);
  const hiddenId = await addCharacter({ hidden: true });
  await grant(gm, campaignId, {
    name: "=Ruby",
    quantity: 3,
    value: "1 gp 5 cp",
    material: "RUBY",
    notes: 'A "gift",\nsurely',
  });
  await gm.must("useItem", { itemId: await grant(gm, characterId, WAND), count: 2 });
  await gm.must("useUpItem", { itemId: await grant(gm, characterId, { name: "Torch" }) });
  await grant(gm, hiddenId, { name: "Dagger" });

  const { url, headers } = await playerOf(characterId);
  const download = (path: string) => fetch(new URL(`${path}/inventory.csv`, url), { headers });
  const rowsOf = async (path: string) =>
    parse(await (await download(path)).text(), { columns: true });
  const wand = { Owner: "Hatter", Item: WAND.name, Rarity: "RARE", "Uses left": "Charges: 5 of 7" };
  expect(await rowsOf(`/campaigns/${campaignId}`)).toMatchObject([
    {
      Owner: "Party stash",
      Item: "'=Ruby",
      Quantity: "3",
      "Value of all (gp)": "3.15",
      Notes: 'A "gift",\nsurely',
    },
    wand,
  ]);
  expect(await rowsOf(`/purses/${characterId}`)).toMatchObject([wand]);
  expect((await download(`/purses/${hiddenId}`)).status).toBe(404);
});
