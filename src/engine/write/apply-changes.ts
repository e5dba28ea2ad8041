// Several changes as one: commands applied in turn, within one batch.
import { placeAt } from "../../rules/field-names.js";
import { type Path, problem, under } from "../../rules/problems.js";
import { backingOf, mustBeGm } from "../access/policy.js";
import { notFound, Refusal } from "../errors.js";
import { applyCommand, authorizeCommand, campaignIdIn, type Command, deedOf } from "./command.js";
import { mapIds } from "./map-ids.js";
import type { EventInput } from "./notes.js";
import { shareMemo } from "./shared-memo.js";
import { Write } from "./write.js";

export const MAX_CHANGES = 100;

/** In place of an id, `$2` names what the change at that index made. */
const REFERENCE = /^\$(\d+)$/;

/** Only the whole has these. */
const BATCH_FIELDS = ["idempotencyKey", "dryRun"] as const;

export interface Change {
  command: Command;
  input: EventInput & { dryRun?: boolean | null };
}

/** All or none. Returns the ids of the events that each change made. */
export async function applyEach(write: Write, changes: readonly Change[]): Promise<string[][]> {
  const isWithinLimit = changes.length > 0 && changes.length <= MAX_CHANGES;
  write.require(isWithinLimit, "batch.wrongSize", { max: MAX_CHANGES, count: changes.length }, [
    "changes",
  ]);
  write.stopIfRefused();
  if (!backingOf(write.caller)) {
    for (const change of changes) authorizeCommand(write.caller, change.command);
  }

  const results: object[] = [];
  const eventIds = [];
  const unnoted: string[] = [];
  for (const [index, change] of changes.entries()) {
    const first = write.batch.eventIds.length;
    const place = ["changes", index, change.command.name];
    const { gameDate } = change.input;
    // A lone change is the most secret, so its memo needn't wait.
    const memo = change.input.memo ?? (changes.length === 1 ? write.notes.memo : null);
    const own = new Write(write.batch, { memo, gameDate: gameDate ?? write.notes.gameDate }, true);
    startChange(write, change.command, place);
    results.push(await applyOne(own, change, results).catch(refuseAt(write, place)));
    if (memo === null) unnoted.push(...own.eventIds);
    eventIds.push(write.batch.eventIds.slice(first));
  }
  await shareMemo(
    write,
    eventIds.flatMap(([first]) => first ?? []),
    unnoted,
  );
  return eventIds;
}

/** Changes as a client sends them: each has one field, named after its command, with the input. */
export function changesOf(
  sent: readonly Partial<Record<string, Change["input"] | null>>[],
  commands: readonly Command[],
): Change[] {
  return sent.flatMap((fields) =>
    commands.flatMap((command) => {
      const input = fields[command.name];
      return input ? { command, input } : [];
    }),
  );
}

/** Either side of a proposal may make each of its changes. */
function startChange({ caller }: Write, { name, role }: Command, place: Path): void {
  const backing = backingOf(caller);
  if (!backing) return;
  backing.able = { player: true, backer: true };
  backing.place = place.map(String);
  if (role !== "PLAYER") mustBeGm(caller, deedOf(name));
}

async function applyOne(
  write: Write,
  { command, input }: Change,
  earlier: readonly object[],
): Promise<object> {
  const resolved = withReferences(input, earlier);
  for (const field of BATCH_FIELDS) {
    write.require(!input[field], "batch.wholeOnly", { field: placeAt([field]) }, [field]);
  }
  const field = command.campaign;
  if (typeof field === "string" && campaignIdIn(resolved, field) !== write.campaign.id) {
    write.refuse(notFound([field]));
  }
  // An earlier change may have archived the campaign again, by an undo.
  write.requireActive(write.campaign, []);
  const result = await applyCommand(write, command, resolved as never);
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
function withReferences(input: Change["input"], earlier: readonly object[]): Change["input"] {
  return mapIds(input, (given, field, path) => {
    const index = REFERENCE.exec(given)?.[1];
    if (!index) return given;
    const result: Record<string, unknown> = { ...earlier[Number(index)] };
    const id = result[field] ?? Object.values(result)[0];
    if (typeof id === "string") return id;
    throw new Refusal([problem("batch.badReference", { index: Number(index) }, path)]);
  });
}
