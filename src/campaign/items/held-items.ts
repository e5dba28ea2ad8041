import { mustDrawOn } from "../../engine/access/policy.js";
import { notFound } from "../../engine/errors.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { find, findOwner, type Owner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { MAX_STACK } from "../../rules/inventory/limits.js";
import { tooFew } from "../../rules/inventory/spending.js";
import { type Path, problem, type Problem, under } from "../../rules/problems.js";
import { type Validated, wholeNumber } from "../../rules/validation.js";
import { ITEM } from "./item.js";
import { touchOwner } from "./stacks.js";
import { type DescribedItem, type Item, readDescribedItems } from "./stored-item.js";

/** An item that the caller may handle. `evenInWork` admits one that is being upgraded. */
export async function findHeldItem(
  write: Write,
  id: string,
  { path = ["itemId"], evenInWork = false }: { path?: Path; evenInWork?: boolean } = {},
): Promise<{ item: DescribedItem; holder: Owner }> {
  const { holderId } = await find(write, ITEM, id, path);
  const deed = "handle the items of their own characters";
  mustDrawOn(write.caller, write.campaign, holderId, deed);
  const [item = write.refuse(notFound(path))] = await readDescribedItems(write.tx, {
    where: { id },
  });
  const hindrance = whyUnavailable(evenInWork ? { ...item, workProjectId: null } : item, path);
  if (hindrance) write.refuse(hindrance);
  return { item, holder: await findOwner(write, holderId, path) };
}

export function whyUnavailable({ name, status, workProjectId }: Item, path: Path): Problem | null {
  if (status === "HELD" && workProjectId === null) return null;
  return problem(status === "HELD" ? "item.beingUpgraded" : "item.gone", { name, status }, path);
}

/** How many pieces of a stack are meant: all, unless it is said. */
export function piecesOf(write: Write, item: Item, asked: number | null | undefined): number {
  const quantity = write.valid(wholeNumber(1, MAX_STACK), asked ?? item.quantity, ["quantity"]);
  if (quantity <= item.quantity) return quantity;
  return write.refuse(
    ...tooFew(item.name, "piece", item.quantity, quantity, ["quantity"]).problems,
  );
}

/** A rule's answer. Its problems end the write. */
export function outcomeOf<Value>(write: Write, outcome: Validated<Value>, root: Path = []): Value {
  const placed = outcome.problems.map((each) => under(root, each));
  return outcome.value ?? write.refuse(...placed);
}

export function recordOn(
  write: Write,
  { id, holderId }: Pick<Item, "id" | "holderId">,
  kind: EventKind,
  summary: string,
): { itemId: string } {
  touchOwner(write, holderId);
  write.record(kind, summary);
  return { itemId: id };
}
