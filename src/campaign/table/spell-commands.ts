import { stored } from "../../documents/stored.js";
import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { requireVersion, versionInUse } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import { customSpellSchema, spellKey } from "../../rules/catalogue/catalogue.js";
import { problem } from "../../rules/problems.js";
import { nameText } from "../../rules/validation.js";
import type { RemoveSpellInput, SaveSpellInput } from "../../schema/table/campaign.js";
import { type SavedSpell, SPELL } from "./spell.js";

/** A spell of the same name is replaced. */
export const saveSpell = command({
  name: "saveSpell",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: SaveSpellInput) {
    const spell = write.valid(customSpellSchema, input.spell, ["spell"]);
    const columns = { spell: stored.spell.pack(spell), archived: false };
    const old = await spellNamed(write, spell.name);
    requireVersion(write, { name: spell.name, version: versionInUse(old) }, input);
    if (old) await change(write, SPELL, old.id, columns);
    const id = old?.id ?? (await create(write, SPELL, columns));
    write.record("SPELL_SAVED", `The spell ${spell.name} was saved.`);
    return { spellId: id };
  },
});

export const removeSpell = command({
  name: "removeSpell",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: RemoveSpellInput) {
    const name = write.valid(nameText(), input.name, ["name"]);
    const spell = await spellNamed(write, name);
    if (!spell || spell.archived) {
      return write.refuse(problem("spell.notSaved", { name }, ["name"]));
    }
    await change(write, SPELL, spell.id, { archived: true });
    write.record("SPELL_REMOVED", `The spell ${name} was removed.`);
    return { campaignId: input.campaignId };
  },
});

/** A removed spell keeps its row, and takes it again when saved, so no undo can make two of one name. */
async function spellNamed(write: Write, name: string): Promise<SavedSpell | undefined> {
  const spells = await SPELL.read(write.tx, { where: { campaignId: write.campaign.id } });
  const namesakes = spells.filter((spell) => spellKey(spell.name) === spellKey(name));
  return namesakes.find(({ archived }) => !archived) ?? namesakes[0];
}
