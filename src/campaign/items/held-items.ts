import type * as rows from "../../db/models.js";
import { authorize, mustDrawOn } from "../../engine/access/policy.js";
import { notFound } from "../../engine/errors.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { find, findAnyOwner, findOwner, type Owner, touchOwner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { MAX_STACK } from "../../rules/inventory/limits.js";
import { tooFew } from "../../rules/inventory/spending.js";
import { type Path, problem, type Problem, under } from "../../rules/problems.js";
import { type Validated, wholeNumber } from "../../rules/validation.js";
import { ITEM } from "./item.js";
import { type DescribedItem, type Item, readDescribedItems, sightOf } from "./stored-item.js";

interface Handling {
  path?: Path;
  /** Admits one that is being upgraded. */
  evenInWork?: boolean;
  /** For what works alike whatever the thing is. It admits the unidentified, and for the GM a shop's stock. */
  asAnyThing?: boolean;
}

/** An item that the caller may handle. */
export async function findHeldItem(
  write: Write,
  id: string,
  { path = ["itemId"], evenInWork = false, asAnyThing = false }: Handling = {},
): Promise<{ item: DescribedItem; holder: Owner }> {
  const item = await findItem(write, id, path);
  const deed = "handle the items of their own characters";
  mustDrawOn(write.caller, write.campaign, item.holderId, deed);
  const hindrance = asAnyThing ? whyOutOfReach : whyUnavailable;
  const found = hindrance(evenInWork ? { ...item, workProjectId: null } : item, path);
  if (found) write.refuse(found);
  return {
    item,
    holder: await (asAnyThing ? findAnyOwner : findOwner)(write, item.holderId, path),
  };
}

/** An item that the caller may see, as they know it. */
export async function findItem(write: Write, id: string, path: Path): Promise<DescribedItem> {
  await find(write, ITEM, id, path);
  const [item] = await readDescribedItems(write.tx, sightOf(write.caller), { where: { id } });
  return item ?? write.refuse(notFound(path));
}

export function whyOutOfReach({ name, status, workProjectId }: Item, path: Path): Problem | null {
  if (status === "HELD" && workProjectId === null) return null;
  return problem(status === "HELD" ? "item.beingUpgraded" : "item.gone", { name, status }, path);
}

/** Only who knows what a thing is can use it. Any other answer would tell them. */
export function whyUnavailable(item: Item, path: Path): Problem | null {
  const isKnown = item.identified || item.trueName !== null;
  return whyOutOfReach(item, path) ?? (isKnown ? null : problem("item.unidentified", item, path));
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

export async function recordOn(
  write: Write,
  { id, holderId }: Pick<Item, "id" | "holderId">,
  kind: EventKind,
  summary: string,
  audience?: rows.Audience,
): Promise<{ itemId: string }> {
  await touchOwner(write, holderId);
  write.record(kind, summary, { audience });
  return { itemId: id };
}

/** No proposal lends this right, as its changes are shown to a player. */
export function mustKeepSecrets(
  { caller }: Write,
  given: { unidentifiedAs?: string | null; gmNotes?: string | null; cursed?: boolean | null },
): void {
  if ((given.unidentifiedAs ?? given.gmNotes ?? given.cursed) == null) return;
  authorize(caller, "GM", "keep a secret of an item");
}
