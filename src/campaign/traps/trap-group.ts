import { z } from "zod";
import type * as rows from "../../db/models.js";
import { TrapLink } from "../../db/models.js";
import { name } from "../../documents/values.js";
import { entity } from "../../engine/entity.js";
import { ITS_SECRET, SECRET_ROW } from "../../engine/secrecy/columns.js";
import { MAX_PARTS, MIN_PARTS } from "../../rules/traps/group.js";
import { counted } from "../../rules/wording.js";

export type TrapGroup = rows.TrapGroup;

export const TRAP_GROUP = entity({
  table: "trapGroup",
  noun: "trap group",
  isUnversioned: true,
  section: "trapGroups",
  fixed: () => ({ name, link: z.enum(TrapLink) }),
  changeable: () => ({}),
  undoWaitsFor: "any later event",
  read: (db, query): Promise<TrapGroup[]> => db.trapGroup.findMany(query),

  secrecy: {
    columns: [],
    dependsOn: {
      async trap(id, tx) {
        const parts = await tx.trap.findMany({ where: { id }, select: { groupId: true } });
        return { id: { in: parts.flatMap(({ groupId }) => groupId ?? []) } };
      },
    },
    async read(tx, query) {
      const groups = await tx.trapGroup.findMany({
        ...query,
        select: { ...SECRET_ROW, parts: ITS_SECRET },
      });
      return groups.map(({ parts, ...row }) => ({
        ...row,
        inherits: parts.map((part) => part.secretId),
      }));
    },
  },

  async findFaults(tx, id) {
    const groups = await tx.trapGroup.findMany({
      where: { id },
      select: { id: true, parts: { select: { id: true } } },
    });
    return groups
      .filter(({ parts }) => parts.length < MIN_PARTS || parts.length > MAX_PARTS)
      .map(({ id, parts }) => ({ id, fault: `it has ${counted(parts.length, "part")}` }));
  },
});
