import { amount } from "../../documents/values.js";
import type { Attachment } from "../../engine/entity.js";

/** An owner's balance travels in its archive record. `column` is the purse's link to that owner. */
export function archivedPurse(column: "characterId" | "shopId"): Attachment {
  return {
    fields: () => ({ balanceCp: amount }),
    async read(tx, ownerId) {
      const purses = await tx.purse.findMany({ where: { ownerId } });
      return purses.map(({ ownerId: id, balanceCp }) => ({ id, balanceCp }));
    },
    async store(tx, owners: { id: string; campaignId: string; balanceCp: number }[]) {
      const data = owners.map(({ id, campaignId, balanceCp }) => ({
        ownerId: id,
        [column]: id,
        campaignId,
        balanceCp,
      }));
      await tx.purse.createMany({ data });
    },
  };
}
