import {
  type CustomSpellInput,
  customSpellSchema,
  spellKey,
} from "../../rules/catalogue/catalogue.js";
import { problem } from "../../rules/problems.js";
import { nameText } from "../../rules/validation.js";
import { stored } from "../documents/stored.js";
import { command, type EventInput } from "../write/command.js";
import { findCampaign } from "../write/find.js";
import { requireRoom } from "../write/room.js";

export interface SaveSpellInput extends EventInput {
  campaignId: string;
  spell: CustomSpellInput;
}

/** A spell of the same name is replaced. */
export const saveSpell = command<SaveSpellInput>(
  "saveSpell",
  "campaignId",
  async (write, input) => {
    const { campaignId } = input;
    findCampaign(write, campaignId);
    const spell = write.valid(customSpellSchema, input.spell, ["spell"]);
    const data = { nameKey: spellKey(spell.name), spell: stored.spell.pack(spell) };
    const { id } = await write.tx.campaignSpell.upsert({
      where: { campaignId_nameKey: { campaignId, nameKey: data.nameKey } },
      create: { ...write.newRow(), ...data },
      update: data,
    });
    await requireRoom(write, "spell");
    return {
      kind: "SPELL_SAVED",
      summary: `The spell ${spell.name} was saved.`,
      result: { spellId: id },
    };
  },
);

export interface RemoveSpellInput extends EventInput {
  campaignId: string;
  name: string;
}

export const removeSpell = command<RemoveSpellInput>(
  "removeSpell",
  "campaignId",
  async (write, input) => {
    const { campaignId } = input;
    findCampaign(write, campaignId);
    const name = write.valid(nameText(), input.name, ["name"]);
    const { count } = await write.tx.campaignSpell.deleteMany({
      where: { campaignId, nameKey: spellKey(name) },
    });
    if (count === 0)
      write.refuse(
        problem("UNKNOWN_NAME", `The campaign has no spell of its own called ${name}.`, ["name"]),
      );
    return {
      kind: "SPELL_REMOVED",
      summary: `The spell ${name} was removed.`,
      result: { campaignId },
    };
  },
);
