// What a buyer may know of a project that someone else works on, even if its crafter is hidden.
import type { Copper } from "../../rules/money.js";
import { known } from "../access/identify.js";
import { actsFor } from "../access/policy.js";
import { visiblePurses } from "../access/visibility.js";
import { PROJECT, type Project } from "../entities/project.js";
import { campaignOf } from "../ids.js";
import { toCopper } from "../records.js";
import type { BatchRead } from "./batch.js";
import { paged } from "./lists.js";
import type { Page, PageRequest } from "./pages.js";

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
