import { expect, it } from "vitest";
import { fileWith, runBeside } from "../../cli/beside.js";
import { useServer } from "../../support/api.js";
import { expectSound } from "../../support/ledger.js";
import { openTable } from "../../support/table.js";
import { beyondFile, carried, classOf } from "./characters.js";

const running = useServer();

const SHEET = "id name level purse { balance { cp } } items { nodes { name quantity } }";

it("adds a character, updates it without doubling anything, and undoes the update as one", async () => {
  const { gm, campaignId } = await openTable(running.admin);
  const load = (more = {}) =>
    gm.must(
      "importBeyondCharacter",
      { campaignId, json: beyondFile(more) },
      `character { ${SHEET} }`,
    );
  const { character } = await load();
  expect(character).toMatchObject({
    level: 5,
    purse: { balance: { cp: 3_050 } },
    items: { nodes: [{ name: "Candle", quantity: 10 }] },
  });
  expect((await load()).character).toEqual(character);

  const later = await load({
    name: "Ysolde the Grey",
    classes: [classOf("Wizard", 6)],
    inventory: [carried(1, "Candle", { quantity: 4 })],
  });
  expect(later.character).toEqual({
    ...character,
    name: "Ysolde the Grey",
    level: 6,
    items: { nodes: [{ name: "Candle", quantity: 4 }] },
  });
  await gm.must("undoEvent", { eventId: later.event.id });
  expect(await gm.get("character", character.id, SHEET)).toEqual(character);
  await expectSound(running.server.location, campaignId);
});

it("brings a player's sheet without its coins and items", async () => {
  const { campaignId, characterId, playerOf } = await openTable(running.admin);
  const player = await playerOf(characterId);
  const { character, notes } = await player.must(
    "importBeyondCharacter",
    { campaignId, json: beyondFile() },
    `notes character { ${SHEET} }`,
  );
  expect(character).toMatchObject({
    level: 5,
    purse: { balance: { cp: 0 } },
    items: { nodes: [] },
  });
  expect(notes.join()).toMatch(/30 gp 5 sp was left out.*Candle × 10/);
});

it("has a command, with a dry run", async () => {
  const { campaignId } = await openTable(running.admin);
  const command = ["import-beyond", campaignId, await fileWith(beyondFile())];
  const tried = await runBeside(running.server, ...command, "--dry-run");
  expect(tried.stdout).toContain("would add Ysolde.\n  Classes: Wizard 5, school of illusion");
  expect((await runBeside(running.server, ...command)).stdout).toContain("added Ysolde");
});
