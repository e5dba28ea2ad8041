// What a project takes from the inventory, and what it puts there.
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { change, create, touch } from "../../engine/write/effects.js";
import { touchOwner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import type { Taking } from "../../rules/inventory/supplies.js";
import { isUpgrade } from "../../rules/inventory/upgrade.js";
import { spentWhenNew } from "../../rules/inventory/uses.js";
import { excessAttunements } from "./attunement.js";
import { ITEM } from "./item.js";
import { changePieces, takePieces } from "./stacks.js";
import { type DescribedItem, readDescribedItems, sightOf } from "./stored-item.js";

/** A base is kept apart from its stack, as cancelling returns it. */
export async function takeSupplies(
  write: Write,
  workProjectId: string,
  takings: readonly Taking<DescribedItem>[],
): Promise<void> {
  for (const { item, job, pieces } of takings) {
    if (job === "COPY") touch(write, ITEM, item.id);
    else if (job !== "BASE") await takePieces(write, item, pieces, "USED_UP");
    else
      await changePieces(write, item, pieces, { status: "USED_UP", attuned: false, workProjectId });
  }
}

export async function beginUpgrade(
  write: Write,
  workProjectId: string,
  item: DescribedItem,
): Promise<void> {
  await touchOwner(write, item.holderId);
  await changePieces(write, item, 1, { workProjectId });
}

/** Gives back a cancelled project's base, or the item that it was upgrading. */
export async function releaseItems(write: Write, workProjectId: string): Promise<void> {
  const where = { workProjectId, status: { not: "VOIDED" } } as const;
  for (const item of await readDescribedItems(write.tx, sightOf(write.caller), { where })) {
    await touchOwner(write, item.holderId);
    await changePieces(write, item, item.quantity, { status: "HELD", workProjectId: null });
  }
}

/**
 * Delivers what a finished project made: an item for each piece, or the upgraded one. Only the first
 * is attuned, and only by its own crafter. Its id is returned.
 */
export async function makeItems(
  write: Write,
  project: rows.Project,
  attune: boolean,
): Promise<string | undefined> {
  const quote = stored.itemQuote.unpack(project.itemQuote);
  const { design, requiresAttunement } = quote;
  const old = !isUpgrade(quote)
    ? null
    : await write.tx.item.findFirst({
        where: { workProjectId: project.id, status: "HELD" },
        select: { id: true, holderId: true, attuned: true },
      });
  const holderId = project.forOwnerId ?? old?.holderId ?? project.crafterId;
  const attunes = attune && requiresAttunement && holderId === project.crafterId;
  const made = { projectId: project.id, name: project.name, holderId, spent: spentWhenNew(quote) };
  const ids = [];
  if (old) {
    const attuned = attunes || (old.attuned && requiresAttunement && old.holderId === holderId);
    const renewed = { trueName: null, valueCp: null, stackKey: null, workProjectId: null };
    await change(write, ITEM, old.id, { ...made, ...renewed, attuned });
    ids.push(old.id);
  }
  while (ids.length < design.quantity) {
    const attuned: boolean = attunes && ids.length === 0;
    ids.push(await create(write, ITEM, { ...made, status: "HELD", attuned }));
  }
  await touchOwner(write, holderId);
  if (attunes) write.report(...(await excessAttunements(write.tx, holderId, ["attune"])));
  return ids[0];
}
