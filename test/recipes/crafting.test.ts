import { expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.js";
import { createTestDatabase } from "../support/database.js";
import { startTestServer } from "../support/server.js";
import { HAT, openTable } from "../support/table.js";

const CLONING_MACHINE = {
  name: "Cloning machine",
  base: { name: "Steel tank", kind: "OTHER", tool: "TINKERS_TOOLS" },
  requiresAttunement: false,
  spells: [{ name: "Simulacrum", usage: "THRICE_PER_DAY", copy: "SCROLL" }],
  materials: [{ material: "ADAMANTINE" }, { material: "LODESTONE" }],
};

const TINKER = {
  classes: [{ name: "Bard", level: 9 }],
  proficiencies: ["WEAVERS_TOOLS", "TINKERS_TOOLS"].map((tool) => ({ tool, expertise: true })),
  startingGold: "260,000 gp",
};

it.each([
  { design: HAT, gp: 325, workweeks: 2, minimumBonus: 9, attuned: true },
  { design: CLONING_MACHINE, gp: 252_500, workweeks: 80, minimumBonus: 11, attuned: false },
])("quotes, pays for and finishes the $design.name, with a restart midway", async (expected) => {
  const { design, gp, workweeks, minimumBonus, attuned } = expected;
  const { location: database, drop } = await createTestDatabase();
  onTestFinished(drop);

  const first = await startTestServer({ database });
  const { quoteItem } = await new Api(first.url).ask(
    "query ($design: ItemDesignInput!) { quoteItem(design: $design) { quote { cost { gp } workweeks tier { minimumBonus } } } }",
    { design },
  );
  expect(quoteItem.quote).toEqual({ cost: { gp }, workweeks, tier: { minimumBonus } });
  const { gm, characterId, start } = await openTable(new Api(first.url, first.adminToken), {
    sheet: TINKER,
  });
  const { projectId } = await start(design);
  await gm.must("logDowntime", { projectId, days: 5 });
  await first.close();

  const second = await startTestServer({ database });
  onTestFinished(second.close);
  const again = new Api(second.url, gm.token);
  expect(await again.get("project", projectId, "workweeksRemaining")).toEqual({
    workweeksRemaining: workweeks - 1,
  });
  await again.must("logDowntime", { projectId, days: workweeks * 5, attune: true });
  expect(
    await again.get(
      "character",
      characterId,
      "items { nodes { name attuned quote { cost { gp } } } }",
    ),
  ).toEqual({
    items: { nodes: [{ name: design.name, attuned, quote: { cost: { gp } } }] },
  });
  expect(await again.balance(characterId)).toBe((260_000 - gp) * 100);
});
