import { z } from "zod";
import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { ProposalStatus } from "../../db/models.js";
import { columnsOf, isTable, type ModelName } from "../../db/tables.js";
import { name, positive, text } from "../../documents/values.js";
import { grouped, inChunks } from "../../engine/collections.js";
import { entity, modelOf, selecting } from "../../engine/entity.js";
import { SECRET_ROW } from "../../engine/secrecy/columns.js";
import { GM_ONLY } from "../../engine/secrecy/insiders.js";
import { type Preview, storedChanges, storedPreview, withFreshIds } from "./documents.js";

export const MAX_WAITING = 50;

export type Proposal = Omit<rows.Proposal, "changes" | "preview"> & Preview;

/** A row that a proposal tells of. */
export type ProposalSubject = Omit<rows.ProposalSubject, "proposalId">;

const tableWithSecrets = text.refine(
  (table) => isTable(table) && ["id", "secretId"].every((each) => columnsOf(table).has(each)),
  "must be a kind of row that can be secret",
);

export const PROPOSAL = entity({
  table: "proposal",
  noun: "proposal",
  section: "proposals",
  isUnversioned: true,
  fixed: (idIn) => ({
    seatId: idIn("accessToken", "later").nullable(),
    proposer: name,
    toId: idIn("character").nullable(),
    note: text.nullable(),
    changes: withFreshIds(storedChanges, idIn),
    preview: withFreshIds(storedPreview, idIn),
  }),
  changeable: () => ({
    status: z.enum(ProposalStatus),
    answerNote: text.nullable(),
    batchSequence: positive.nullable(),
  }),
  initial: { status: "WITHDRAWN" },
  voided: { status: "WITHDRAWN" },
  undoWaitsFor: "any later event",
  async read(db, query): Promise<Proposal[]> {
    const proposals = await db.proposal.findMany({ ...query, omit: { changes: true } });
    return proposals.map(({ preview, ...row }) => ({ ...row, ...storedPreview.unpack(preview) }));
  },

  // Its preview names what it would change, so it is hidden when any of that is.
  secrecy: {
    columns: [],
    concerns: (subjectId) => ({ subjects: { some: { subjectId } } }),
    async read(tx, query) {
      const proposals = await tx.proposal.findMany({
        ...query,
        select: { ...SECRET_ROW, seatId: true, toId: true, subjects: true },
      });
      const secretIds = await secretsOf(
        tx,
        proposals.flatMap(({ subjects }) => subjects),
      );
      return proposals.map(({ seatId, toId, subjects, ...row }) => ({
        ...row,
        insiders: [seatId, toId].filter((id) => id !== null),
        inherits: subjects.map(({ subjectId }) => secretIds.get(subjectId) ?? GM_ONLY),
      }));
    },
  },

  attachment: {
    fields: (idIn) => ({
      subjects: z
        .array(z.strictObject({ subject: tableWithSecrets, subjectId: idIn("proposal", "later") }))
        .refine(
          (subjects) => new Set(subjects.map((each) => each.subjectId)).size === subjects.length,
          "must name each row once",
        ),
    }),
    read: (tx, id) =>
      tx.proposal.findMany({
        where: { id },
        select: {
          id: true,
          subjects: { omit: { proposalId: true }, orderBy: { subjectId: "asc" } },
        },
      }),
    async store(tx, proposals: { id: string; subjects: ProposalSubject[] }[]) {
      const links = proposals.flatMap(({ id, subjects }) =>
        subjects.map((subject) => ({ ...subject, proposalId: id })),
      );
      await insert(tx, "ProposalSubject", links);
    },
  },
});

async function secretsOf(
  tx: Queries,
  subjects: readonly ProposalSubject[],
): Promise<Map<string, string>> {
  const secretIds = new Map<string, string>();
  const select = selecting(["id", "secretId"]);
  for (const [table, own] of grouped(subjects, ({ subject }) => subject as ModelName)) {
    for (const id of inChunks(own.map(({ subjectId }) => subjectId))) {
      for (const row of await modelOf(tx, table).findMany({ where: { id }, select }))
        secretIds.set(row.id, String(row.secretId));
    }
  }
  return secretIds;
}
