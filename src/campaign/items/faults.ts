// What `verify` finds wrong with single items.
import type { Queries } from "../../db/database.js";
import { DbNull } from "../../db/models.js";
import type { Ids, Where } from "../../engine/entity.js";
import { spentAfterDays } from "../../rules/inventory/uses.js";
import { readDescribedItems } from "./stored-item.js";

const FAULTS: [fault: (projectId: string | null) => string, where: Where<"item">][] = [
  [
    (projectId) => `project ${String(projectId)} can't have made it`,
    {
      projectId: { not: null },
      NOT: [
        { project: { kind: "ITEM", status: "COMPLETED" } },
        { status: "VOIDED", project: { kind: "ITEM" } },
      ],
    },
  ],
  [() => "it has neither a project nor a quote", { projectId: null, quote: { equals: DbNull } }],
  [
    () => "it is attuned, but no character holds it",
    { attuned: true, OR: [{ status: { not: "HELD" } }, { holder: { character: null } }] },
  ],
  [
    () => "it was made here, yet is unidentified",
    { projectId: { not: null }, trueName: { not: null } },
  ],
  [
    () => "it is being upgraded by a project that has ended",
    { status: "HELD", workProject: { status: { not: "IN_PROGRESS" } } },
  ],
];

export async function findItemFaults(
  tx: Queries,
  id: Ids,
): Promise<{ id: string; fault: string }[]> {
  const faults = [];
  for (const [fault, where] of FAULTS) {
    const items = await tx.item.findMany({
      where: { id, ...where },
      select: { id: true, projectId: true },
    });
    faults.push(...items.map((item) => ({ id: item.id, fault: fault(item.projectId) })));
  }
  // The uses of such an item may not be readable.
  if (faults.length > 0) return faults;
  const used = await readDescribedItems(tx, "GM", { where: { id, spent: { not: [] } } });
  return used
    .filter(({ quote, spent }) => spentAfterDays(quote, spent, 0).join() !== spent.join())
    .map(({ id }) => ({ id, fault: "it has spent uses that it never had" }));
}
