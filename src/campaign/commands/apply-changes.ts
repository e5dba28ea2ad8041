// Several changes as one: a command whose work is to apply others, in its own transaction.
import { placeAt } from "../../rules/field-names.js";
import { type Path, problem, under } from "../../rules/problems.js";
import { notFound, Refusal } from "../errors.js";
import {
  authorizeCommand,
  campaignIdIn,
  type Command,
  command,
  type EventInput,
} from "../write/command.js";
import { Write } from "../write/write.js";

export const MAX_CHANGES = 100;

/** In place of an id, `$2` names what the change at that index made. */
const REFERENCE = /^\$(\d+)$/;
const ID_FIELD = /(?<!^external)Ids?$/;

const SECRET_SUMMARY = "What happened is secret from you.";

/** Only the whole has these. */
const BATCH_FIELDS = ["idempotencyKey", "dryRun"] as const;

export interface Change {
  command: Command;
  input: EventInput & { dryRun?: boolean | null };
}

export interface ApplyChangesInput extends EventInput {
  campaignId: string;
  changes: Change[];
  dryRun: boolean;
}

export const applyChanges = command({
  name: "applyChanges",
  role: "PLAYER",
  campaign: "campaignId",
  async apply(write, { changes }: ApplyChangesInput) {
    const isWithinLimit = changes.length > 0 && changes.length <= MAX_CHANGES;
    write.require(isWithinLimit, "batch.wrongSize", { max: MAX_CHANGES, count: changes.length }, [
      "changes",
    ]);
    write.stopIfRefused();
    for (const change of changes) authorizeCommand(write.caller, change.command);

    const results: object[] = [];
    const eventIds = [];
    for (const [index, change] of changes.entries()) {
      const first = write.batch.eventIds.length;
      results.push(
        await applyOne(write, change, results).catch(
          refuseAt(write, ["changes", index, change.command.name]),
        ),
      );
      eventIds.push(...write.batch.eventIds.slice(first, first + 1));
    }
    return { eventIds, summaries: await summariesOf(write, eventIds) };
  },
});

async function applyOne(
  whole: Write,
  { command, input }: Change,
  earlier: readonly object[],
): Promise<object> {
  const resolved = withReferences(input, [], earlier) as Change["input"];
  const { memo, gameDate } = whole.notes;
  const notes = { memo: input.memo ?? memo, gameDate: input.gameDate ?? gameDate };
  const write = new Write(whole.batch, notes, true);
  for (const field of BATCH_FIELDS) {
    write.require(!input[field], "batch.wholeOnly", { field: placeAt([field]) }, [field]);
  }
  const field = command.campaign;
  if (typeof field === "string" && campaignIdIn(resolved, field) !== write.campaign.id) {
    write.refuse(notFound([field]));
  }
  // An earlier change may have undone its bringing back.
  write.requireActive(write.campaign, []);
  const result = await write.apply(command, resolved as never);
  await write.batch.updateSecrets();
  return result;
}

function refuseAt(write: Write, place: Path): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    return write.refuse(...error.problems.map((each) => under(place, each)));
  };
}

/** Puts an id in place of each reference: the result's id of the same name, or else its main one. */
function withReferences(value: unknown, path: Path, earlier: readonly object[]): unknown {
  if (Array.isArray(value))
    return value.map((each, index) => withReferences(each, [...path, index], earlier));
  if (typeof value === "object" && value !== null && !(value instanceof Date)) {
    const fields = Object.entries(value).map(([field, each]) => [
      field,
      withReferences(each, [...path, field], earlier),
    ]);
    return Object.fromEntries(fields);
  }
  const field = path.findLast((step) => typeof step === "string") ?? "";
  const index = typeof value === "string" && ID_FIELD.test(field) && REFERENCE.exec(value)?.[1];
  if (!index) return value;
  const result: Record<string, unknown> = { ...earlier[Number(index)] };
  const id = result[field] ?? Object.values(result)[0];
  if (typeof id === "string") return id;
  throw new Refusal([problem("batch.badReference", { index: Number(index) }, path)]);
}

async function summariesOf(write: Write, eventIds: string[]): Promise<string[]> {
  await write.batch.storeEvents();
  const events = await write.tx.event.findMany({
    where: { id: { in: eventIds }, ...(await write.visible()) },
    select: { id: true, summary: true },
  });
  return eventIds.map((id) => events.find((event) => event.id === id)?.summary ?? SECRET_SUMMARY);
}
