// A cursed item stays with whoever is attuned to it, until the GM says otherwise.
import { actsFor, backingOf, isAllowed, isGm } from "../../engine/access/policy.js";
import { find, type Owner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { type Path, problem } from "../../rules/problems.js";
import { isStandIn } from "../proposals/sides.js";
import { ITEM } from "./item.js";
import type { Item } from "./stored-item.js";

/** Call before anything that ends an attunement. Only the holder's own player learns of the curse. */
export async function mustLetGo(
  write: Write,
  { id, name, attuned }: Item,
  holder: Owner,
  path: Path = ["itemId"],
): Promise<void> {
  const { caller } = write;
  if (!attuned || isGm(caller) || !(await find(write, ITEM, id, path)).cursed) return;
  if (await isNewlyAttuned(write, id)) return;
  const curse = problem("item.cursed", { name, holder: holder.name }, path);
  if (actsFor(caller, holder.id)) {
    if (!isAllowed(caller, isGm, [curse])) write.refuse(curse);
    return;
  }
  // Another player proposed this, and sees its trials. So it is refused only on acceptance.
  const backer = backingOf(caller)?.backer ?? caller;
  if (!isGm(backer) && !isStandIn(backer)) write.refuse(curse);
}

/** A curse takes hold once the attunement is stored, or a dry run of attuning and ending would find it. */
async function isNewlyAttuned({ tx, batch }: Write, subjectId: string): Promise<boolean> {
  const effects = await tx.effect.findMany({
    where: { subjectId, sequence: { gte: batch.firstSequence } },
    select: { before: true, after: true },
  });
  const isAttuned = (columns: unknown): boolean =>
    (columns as Partial<Item> | null)?.attuned === true;
  return effects.some(({ before, after }) => isAttuned(after) && !isAttuned(before));
}
