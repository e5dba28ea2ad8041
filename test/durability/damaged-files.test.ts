// A damaged file goes in soundly and can be undone, or is refused by name.
import fc from "fast-check";
import { expect, it } from "vitest";
import { createCharacter } from "../../src/campaign/characters/commands.js";
import { undoEvent } from "../../src/campaign/history/commands.js";
import { createCampaign } from "../../src/campaign/table/campaign-commands.js";
import { verifyCampaigns } from "../../src/engine/verify/verify.js";
import { run } from "../../src/engine/write/run.js";
import { importBeyondCharacter } from "../../src/interchange/beyond/import-beyond.js";
import { importFoundryActor } from "../../src/interchange/foundry/import-actor.js";
import { importLedger } from "../../src/interchange/ledger/import-ledger.js";
import { importItems } from "../../src/interchange/loot/import-items.js";
import { actors, beyondCharacters, ledgers, logs, lootSheets } from "../fuzz/files.js";
import { expectNamedProblems } from "../fuzz/fuzz.js";
import { runs } from "../fuzz/inputs.js";
import { exportText, importFrom, useSession } from "../interchange/archive/support.js";

const session = useSession();

interface Target {
  campaignId: string;
  characterId: string;
}

const asLedger = (csv: string, { characterId: ownerId }: Target) =>
  run(session, importLedger, { ownerId, csv, again: true, dryRun: false });
const asLoot = (csv: string, { characterId: ownerId }: Target) =>
  run(session, importItems, { ownerId, csv, again: true, dryRun: false });
const asActor = (json: string, target: Target) =>
  run(session, importFoundryActor, { ...target, json });
const asBeyond = (json: string, target: Target) =>
  run(session, importBeyondCharacter, { ...target, json });

it.each([
  ["gold ledgers", ledgers, asLedger],
  ["Adventurers League logs", logs, asLedger],
  ["loot sheets", lootSheets, asLoot],
  ["Foundry actors", actors, asActor],
  ["D&D Beyond characters", beyondCharacters, asBeyond],
])(
  "imports, undoes, archives and verifies damaged %s",
  async (_, files, load) => {
    const { campaignId } = await run(session, createCampaign, { name: "Scrapyard" });
    const sheet = { name: "Hatter", classes: [{ name: "Bard", level: 1 }], abilities: {} };
    const { characterId } = await run(session, createCharacter, { campaignId, ...sheet });
    let imported = 0;
    const property = fc.asyncProperty(files, async (file) => {
      const outcome = await load(file, { campaignId, characterId }).catch(expectNamedProblems);
      if (!outcome?.eventId) return;
      // A sheet whose rows were all left out leaves nothing to undo.
      if ("rowCount" in outcome && outcome.rowCount === 0) return;
      imported++;
      await run(session, undoEvent, { eventId: outcome.eventId });
    });
    await fc.assert(property, { ...runs(40), endOnFailure: true });
    expect(imported).toBeGreaterThan(5);
    for (const id of [
      campaignId,
      await importFrom(session, await exportText(session, campaignId)),
    ]) {
      expect(await verifyCampaigns(session, id)).toMatchObject([{ discrepancies: [] }]);
    }
  },
  300_000,
);
