import { z } from "zod";
import { isAllowed, isGm } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { MAX_STACK } from "../../rules/inventory/limits.js";
import { hasLostItsMagic, rechargeOf, useOf } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { notice, problem } from "../../rules/problems.js";
import { nameText, optionalText, orNull, wholeNumber } from "../../rules/validation.js";
import { counted } from "../../rules/wording.js";
import type { RechargeItemInput, UseItemInput } from "../../schema/items/inventory.js";
import type { ItemInput } from "../../schema/items/item.js";
import { askGmIfLocked } from "../approvals/gm-calls.js";
import { mustLetGo } from "./curses.js";
import { findHeldItem, outcomeOf, recordOn } from "./held-items.js";
import { ITEM } from "./item.js";
import { singleOut, takePieces } from "./stacks.js";

const useSchema = z.object({
  spell: optionalText(nameText()),
  count: orNull(wholeNumber(1, MAX_STACK)),
  breakRoll: orNull(wholeNumber(1, 20)),
});

export const useItem = command({
  name: "useItem",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, input: UseItemInput) {
    const { item: lot, holder } = await findHeldItem(write, input.itemId);
    const item = await singleOut(write, lot);
    const use = outcomeOf(write, useOf(item, write.valid(useSchema, input)));
    const { cost, pieces, spent, breaks } = use;
    // A curse doesn't stop an item from running out, only its holder from throwing it away.
    if (pieces > 0 && spent.length === 0) await mustLetGo(write, item, holder);
    const isSpent = pieces === 0 && hasLostItsMagic({ ...item, spent });
    await change(write, ITEM, item.id, { spent, attuned: item.attuned && !isSpent });
    if (pieces > 0) await takePieces(write, item, pieces, "USED_UP");
    const end = breaks ? " It broke." : isSpent ? " It is no longer magical." : "";
    const details = item.identified ? `${cost === null ? "" : `: ${cost}`}.${end}` : ".";
    const summary = `${holder.name} used ${item.name}${details}`;
    return recordOn(write, item, pieces === item.quantity ? "ITEM_USED_UP" : "ITEM_USED", summary);
  },
});

export const rechargeItem = command({
  name: "rechargeItem",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, { itemId, roll }: RechargeItemInput) {
    const { item, holder } = await findHeldItem(write, itemId, { evenInWork: true });
    askGmIfLocked(write, notice(`${item.name} is recharged by hand.`, ["itemId"]));
    const spent = outcomeOf(write, rechargeOf(item, roll ?? null));
    await change(write, ITEM, item.id, { spent });
    const regained = item.spent.reduce((sum, count, index) => sum + count - (spent[index] ?? 0), 0);
    const summary = `${holder.name}'s ${item.name} regained ${counted(regained, "use")}.`;
    return recordOn(write, item, "ITEM_RECHARGED", summary, item.identified ? undefined : "GM");
  },
});

export const useUpItem = command({
  name: "useUpItem",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId, { asAnyThing: true });
    // This tells nothing of what the thing is, so unlike a use it can be proposed.
    const unknown = problem("item.unidentified", item, ["itemId"]);
    if (!item.identified && !isAllowed(write.caller, isGm, [unknown])) write.refuse(unknown);
    await mustLetGo(write, item, holder);
    await takePieces(write, item, item.quantity, "USED_UP");
    const summary = `${holder.name} used up ${lotName(item, item.quantity)}.`;
    return recordOn(write, item, "ITEM_USED_UP", summary);
  },
});
