import { z } from "zod";
import type * as rows from "../../db/models.js";
import { count, name, positive } from "../../documents/values.js";
import { entity } from "../../engine/entity.js";
import { entityById } from "../../engine/reads/by-key.js";
import { type ArchivedFilter, entityList } from "../../engine/reads/lists.js";
import { toCopper } from "../../engine/records.js";
import { ITS_SECRET, SECRET_ROW } from "../../engine/secrecy/columns.js";
import type { Copper } from "../../rules/money.js";
import { MAX_DAYS_BETWEEN_INSTALMENTS, MAX_INSTALMENT } from "../../rules/time/standing-orders.js";
import { wholeNumber } from "../../rules/validation.js";

export type StandingOrder = Omit<rows.StandingOrder, "amountCp"> & { amount: Copper };

/** One that was ended, or is paid off, is archived. */
export const STANDING_ORDER = entity({
  table: "standingOrder",
  noun: "standing order",
  section: "standingOrders",
  limit: 1_000,
  takenBy: "fromOwnerId",
  isUnversioned: true,
  fixed: (idIn) => ({
    name,
    fromOwnerId: idIn("purse").nullable(),
    toOwnerId: idIn("purse").nullable(),
    amountCp: wholeNumber(1, MAX_INSTALMENT),
    everyDays: wholeNumber(1, MAX_DAYS_BETWEEN_INSTALMENTS),
  }),
  changeable: () => ({
    nextDay: positive.nullable(),
    timesLeft: count.nullable(),
    instalmentsOwed: count,
    archived: z.boolean(),
  }),
  initial: { instalmentsOwed: 0, archived: false },
  voided: { nextDay: null, timesLeft: 0, archived: true },
  undoWaitsFor: "any later event",
  async read(db, query): Promise<StandingOrder[]> {
    const orders = await db.standingOrder.findMany(query);
    return orders.map(({ amountCp, ...row }) => ({ ...row, amount: toCopper(amountCp) }));
  },

  secrecy: {
    columns: [],
    dependsOn: { character: (ids) => ({ OR: [{ fromOwnerId: ids }, { toOwnerId: ids }] }) },
    async read(tx, query) {
      const owner = { select: { character: ITS_SECRET } };
      const orders = await tx.standingOrder.findMany({
        ...query,
        select: { ...SECRET_ROW, from: owner, to: owner },
      });
      return orders.map(({ from, to, ...row }) => ({
        ...row,
        inherits: [from, to].flatMap((purse) => purse?.character?.secretId ?? []),
      }));
    },
  },

  async findFaults(tx, id) {
    const orders = await tx.standingOrder.findMany({ where: { id } });
    return orders.flatMap(({ id, fromOwnerId, toOwnerId, nextDay, timesLeft }) => [
      ...(fromOwnerId === toOwnerId ? [{ id, fault: "its payer is the one who is paid" }] : []),
      ...((nextDay === null) === (timesLeft === 0)
        ? []
        : [{ id, fault: "its next day and the instalments left disagree" }]),
    ]);
  },
});

export const standingOrderById = entityById(STANDING_ORDER);

export const standingOrdersOfCampaign = entityList(STANDING_ORDER, {
  parent: "campaignId",
  direction: "asc",
  where: ({ archived }: ArchivedFilter) => ({ archived }),
});
