import { z } from "zod";
import type * as rows from "../../db/models.js";
import { ItemStatus } from "../../db/models.js";
import type { Path } from "../../rules/problems.js";
import { name } from "../documents/values.js";
import type { Write } from "../write/write.js";
import { ITS_SECRET, SECRET_ROW } from "./columns.js";
import { entity } from "./entity.js";

const MAX_ATTUNEMENTS = 3;

export type Item = rows.Item;

export const ITEM = entity({
  table: "item",
  noun: "item",
  section: "items",
  fixed: (idIn) => ({ projectId: idIn("project"), name }),
  changeable: (idIn) => ({
    status: z.enum(ItemStatus),
    holderId: idIn("character"),
    attuned: z.boolean(),
  }),
  initial: { status: "VOIDED", attuned: false, holderId: "" },
  voided: { status: "VOIDED", attuned: false },
  undoWaitsFor: "any later event",
  read: (db, query): Promise<Item[]> => db.item.findMany(query),

  secrecy: {
    columns: ["holderId"],
    dependsOn: { character: (holderId) => ({ holderId }) },
    leavesEventsOpen: true,
    async read(tx, query) {
      const items = await tx.item.findMany({
        ...query,
        select: { ...SECRET_ROW, holder: ITS_SECRET },
      });
      return items.map(({ holder, ...row }) => ({ ...row, inherits: [holder.secretId] }));
    },
  },

  async checkRestored(write, id, path) {
    const attuned = await write.tx.item.findMany({ where: { id, attuned: true } });
    for (const { holderId } of attuned) await checkAttunements(write, holderId, path);
  },

  async findFaults(tx, id) {
    const finished = { kind: "ITEM", status: "COMPLETED" } as const;
    const items = await tx.item.findMany({
      where: { id, NOT: [{ project: finished }, { status: "VOIDED", project: { kind: "ITEM" } }] },
    });
    return items.map(({ id, projectId }) => ({
      id,
      fault: `project ${projectId} can't have made it`,
    }));
  },
});

/** Call after attuning. */
export async function checkAttunements(write: Write, holderId: string, path: Path): Promise<void> {
  const attuned = await write.tx.item.count({ where: { holderId, status: "HELD", attuned: true } });
  const message = `A character holds at most ${MAX_ATTUNEMENTS} attunements. End one with endAttunement first.`;
  write.require(attuned <= MAX_ATTUNEMENTS, "WRONG_STATE", message, path);
}
