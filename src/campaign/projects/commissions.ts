// What a buyer may know of a project that someone else works on, even if its crafter is hidden.
import { known } from "../../engine/access/identify.js";
import { actsFor } from "../../engine/access/policy.js";
import { campaignOf } from "../../engine/ids.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { paged } from "../../engine/reads/lists.js";
import type { Page, PageRequest } from "../../engine/reads/pages.js";
import { toCopper } from "../../engine/records.js";
import type { Copper } from "../../rules/money.js";
import { visiblePurses } from "../gold/reads.js";
import { type Project, PROJECT } from "./project.js";

type Outline =
  "id" | "sequence" | "payerId" | "name" | "status" | "daysDone" | "daysRequired" | "paid";

export type Commission = Pick<Project, Outline | "forOwnerId"> & { fee: Copper };

/** Every player is in on what the treasury paid for. */
export const commissionsOfPayer: BatchRead<Page<Commission>, PageRequest> = (
  session,
  payerIds,
  request,
) => {
  const caller = known(session.caller);
  const own = payerIds.filter((id) => actsFor(caller, id) || campaignOf(id) === id);
  const read = paged<Commission>({
    table: "project",
    parent: "payerId",
    direction: "desc",
    where(visible) {
      const seen = visible.secretId && {
        OR: [visible, { payerId: { in: own } }],
        recipient: visiblePurses(visible),
      };
      return { ...seen, forOwnerId: { not: null }, status: { not: "VOIDED" } };
    },
    read: async (db, query) =>
      (await PROJECT.read(db, query)).map((each) => ({ ...each, fee: toCopper(each.feeCp) })),
  });
  return read(session, payerIds, request);
};
