import type * as rows from "../../db/models.js";
import { hashOfJson } from "../../documents/hashes.js";
import { stored } from "../../documents/stored.js";
import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { requireVersion, versionInUse } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import { checkCustomItem, ownItemKey } from "../../rules/catalogue/own-items.js";
import { itemRules } from "../../rules/items/item-rules.js";
import { problem, under } from "../../rules/problems.js";
import { nameText } from "../../rules/validation.js";
import type { RemoveMagicItemInput, SaveMagicItemInput } from "../../schema/table/magic-item.js";
import { MAGIC_ITEM } from "./magic-item.js";
import { SPELL } from "./spell.js";

/** An item of the same name is replaced. */
export const saveMagicItem = command({
  name: "saveMagicItem",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: SaveMagicItemInput) {
    const { id: campaignId, houseRules } = write.campaign;
    const spells = await SPELL.read(write.tx, { where: { campaignId, archived: false } });
    const checked = checkCustomItem(input.item, itemRules(houseRules, spells).catalogue);
    const item =
      checked.value ?? write.refuse(...checked.problems.map((each) => under(["item"], each)));
    const digest = Number.parseInt(hashOfJson(item).slice(0, 8), 16) >>> 1;
    const columns = { item: stored.magicItem.pack(item), digest, archived: false };

    const old = await itemNamed(write, item.name);
    requireVersion(write, { name: item.name, version: versionInUse(old) }, input);
    if (old) await change(write, MAGIC_ITEM, old.id, columns);
    const id =
      old?.id ?? (await create(write, MAGIC_ITEM, { ...columns, nameKey: ownItemKey(item.name) }));
    write.record("MAGIC_ITEM_SAVED", `The magic item ${item.name} was saved.`);
    return { magicItemId: id };
  },
});

export const removeMagicItem = command({
  name: "removeMagicItem",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: RemoveMagicItemInput) {
    const name = write.valid(nameText(), input.name, ["name"]);
    const saved = await itemNamed(write, name);
    if (!saved || saved.archived)
      return write.refuse(problem("homebrew.notSaved", { name }, ["name"]));
    await change(write, MAGIC_ITEM, saved.id, { archived: true });
    const summary = `The magic item ${stored.magicItem.unpack(saved.item).name} was removed.`;
    write.record("MAGIC_ITEM_REMOVED", summary);
    return { campaignId: input.campaignId };
  },
});

/** A removed item keeps its row, and takes it again when saved, so no undo can make two of one name. */
async function itemNamed(write: Write, name: string): Promise<rows.CampaignMagicItem | undefined> {
  const where = { campaignId: write.campaign.id, nameKey: ownItemKey(name) };
  return (await write.tx.campaignMagicItem.findFirst({ where })) ?? undefined;
}
