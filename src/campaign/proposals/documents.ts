// A proposal's two stored documents. Both hold ids, which an archive's import renews.
import { z } from "zod";
import { documentKind, type DocumentKind, type StoredDocument } from "../../documents/stored.js";
import { amount, integer, signedAmount, text } from "../../documents/values.js";
import type { IdIn } from "../../engine/entity.js";
import { mapIds } from "../../engine/write/map-ids.js";
import type { Notice } from "../../rules/problems.js";
import type { Outcome } from "../history/outcome.js";

/** What a proposal showed when it was made. */
export interface Preview {
  outcomes: Outcome[];
  calls: Notice[];
  /** For each change, of what its outcome leaves unsaid about the things and designs in it. */
  fingerprints: string[];
}

const owner = { ownerId: text.nullable(), ownerName: text };

const outcome = z.object({
  summary: text,
  gold: z.array(z.object({ ...owner, amount: signedAmount, balanceAfter: amount })),
  items: z.array(z.object({ ...owner, itemId: text.nullable(), name: text, quantity: integer })),
  work: z.array(
    z.object({ projectId: text.nullable(), name: text, days: integer, completed: z.boolean() }),
  ),
});

export const storedPreview: DocumentKind<Preview> = documentKind(
  z.object({
    outcomes: z.array(outcome),
    calls: z.array(z.object({ message: text, path: z.array(text) })),
    fingerprints: z.array(text),
  }),
);

const changeList = z.array(z.record(z.string(), z.unknown()));

/** The changes as they were sent, as JSON text, so that a client's keys keep their order. */
const changesText = documentKind(
  text.refine((json) => {
    try {
      return changeList.safeParse(JSON.parse(json)).success;
    } catch {
      return false;
    }
  }, "must be a list of changes, in JSON"),
);

export const storedChanges: DocumentKind<object[]> = {
  pack: (changes) => changesText.pack(JSON.stringify(changes)),
  unpack: (document) => JSON.parse(changesText.unpack(document)) as object[],
  schema: changesText.schema,
};

/** Reads an archive's document, with new ids. Other text in an id's place, such as "$0", stays. */
export function withFreshIds<Value>(
  kind: DocumentKind<Value>,
  idIn: IdIn,
): z.ZodType<StoredDocument> {
  const anyId = z.union([idIn("proposal", "later"), idIn("campaign")]);
  return kind.schema.transform((document) =>
    kind.pack(mapIds(kind.unpack(document), (id) => anyId.safeParse(id).data ?? id)),
  );
}
