// A memo that is written for several changes may speak of any of them, so it is as secret as the
// most secret. Who sees each is known only once all are made, and the memo is added then.
import { EVENT } from "../event.js";
import { type Insiders, isAsSecret } from "../secrecy/insiders.js";
import { Write } from "./write.js";

/** Gives the memo of `write` to those of `eventIds` that only insiders of all the `changes` can see. */
export async function shareMemo(
  write: Write,
  changes: readonly string[],
  eventIds: readonly string[],
): Promise<void> {
  const { batch, notes } = write;
  if (notes.memo === null || eventIds.length === 0) return;
  await batch.updateSecrets();
  batch.unit.expect([...changes, ...eventIds], "event");
  const secretsOfChanges = new Set<string>();
  for (const id of changes)
    secretsOfChanges.add(String((await batch.readRow(EVENT, id))?.secretId));
  const required: Insiders = [];
  for (const id of secretsOfChanges) required.push(...(await batch.secrets.insidersOf(id)));

  let isKept = false;
  for (const id of eventIds) {
    const event = await batch.readRow(EVENT, id);
    if (!event || !isAsSecret(await batch.secrets.insidersOf(String(event.secretId)), required))
      continue;
    batch.updateRow(EVENT, event, { memo: notes.memo });
    isKept = true;
  }
  if (!isKept) write.record("BATCH_NOTED", "These changes came with a note.", { audience: "GM" });
}
