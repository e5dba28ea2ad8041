import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { authorize, isInCampaign } from "../access/policy.js";
import type { StoredDocument } from "../documents/stored.js";
import { notFound, Refusal } from "../errors.js";
import { isId } from "../ids.js";
import { toCopper } from "../records.js";
import type { Session } from "../session.js";
import { findWholeEvents, walk, type WholeEvent } from "../verify/walk.js";
import { subjectOf } from "../write/effects.js";
import type { Contents, PortableEffect, Records } from "./contents.js";

/** Lends `work` a whole campaign as it stood at one moment. The snapshot ends when `work` does. */
export async function exportCampaign<Outcome>(
  { db, caller }: Session,
  campaignId: string,
  work: (contents: Contents) => Promise<Outcome>,
): Promise<Outcome> {
  const asker = authorize(caller, "exportCampaign");
  const missing = new Refusal([notFound(["campaignId"])]);
  if (!isId(campaignId) || !isInCampaign(asker, campaignId)) throw missing;
  return db.snapshot(async (tx) => {
    const row = await tx.campaign.findUnique({ where: { id: campaignId } });
    if (!row) throw missing;
    const treasury = await tx.purse.findUniqueOrThrow({ where: { ownerId: campaignId } });
    const campaign = {
      ...row,
      houseRules: row.houseRules as StoredDocument,
      treasuryCp: toCopper(treasury.balanceCp),
    };
    return work({ campaign, sections: sectionsOf(tx, campaignId) });
  });
}

const omit = { campaignId: true } as const;

function sectionsOf(tx: Queries, campaignId: string): Contents["sections"] {
  return {
    characters: walk(campaignId, async (page) =>
      (await tx.character.findMany({ ...page, omit, include: { purse: true } })).map(
        ({ sheet, purse, ...character }) => ({
          ...character,
          balanceCp: toCopper(purse?.balanceCp ?? 0n),
          sheet: sheet as StoredDocument,
        }),
      ),
    ),
    spells: walk(campaignId, async (page) =>
      (await tx.campaignSpell.findMany(page)).map(({ id, sequence, spell }) => ({
        id,
        sequence,
        spell: spell as StoredDocument,
      })),
    ),
    recipes: walk(
      campaignId,
      (page) => tx.recipe.findMany({ ...page, omit }) as Promise<Records["recipes"][]>,
    ),
    trapGroups: walk(campaignId, (page) => tx.trapGroup.findMany({ ...page, omit })),
    traps: walk(
      campaignId,
      (page) => tx.trap.findMany({ ...page, omit }) as Promise<Records["traps"][]>,
    ),
    projects: walk(campaignId, async (page) => {
      const traps = { omit: { projectId: true }, orderBy: { trapId: "asc" } } as const;
      const projects = await tx.project.findMany({ ...page, omit, include: { traps } });
      return projects.map((project) => ({
        ...project,
        paidCp: toCopper(project.paidCp),
        itemQuote: project.itemQuote as StoredDocument | null,
      }));
    }),
    items: walk(campaignId, (page) => tx.item.findMany({ ...page, omit })),
    events: walk(campaignId, async (page) => (await findWholeEvents(tx, page)).map(toEvent)),
  };
}

function toEvent({ campaignId, entries, effects, log, ...event }: WholeEvent): Records["events"] {
  return {
    ...event,
    entries: entries.map(({ kind, ownerId, amountCp, balanceAfterCp }) => ({
      kind,
      ownerId,
      amountCp: toCopper(amountCp),
      balanceAfterCp: balanceAfterCp === null ? null : toCopper(balanceAfterCp),
    })),
    effects: effects.map(toEffect),
    log: log && toLog(log),
  };
}

function toEffect(effect: rows.Effect): PortableEffect {
  const { characterId, days, before, after } = effect;
  const subject = subjectOf(effect);
  return (
    subject
      ? { subject: subject.kind, id: subject.id, before, after }
      : { subject: "character", id: characterId, days }
  ) as PortableEffect;
}

function toLog({ eventId, sequence, ...log }: rows.DowntimeLog): Records["events"]["log"] {
  return { ...log, goldSpentCp: toCopper(log.goldSpentCp) };
}
