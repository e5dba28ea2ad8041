// A command is a value: what a change does, with no transaction of its own. `run` applies one.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { placeAt } from "../../rules/field-names.js";
import { problem } from "../../rules/problems.js";
import type { Caller, KnownCaller } from "../access/caller.js";
import { authorize, type Role } from "../access/policy.js";
import { Refusal } from "../errors.js";
import { campaignOf } from "../ids.js";
import type { EventInput } from "./notes.js";
import type { Write } from "./write.js";

export interface Command<
  Input extends EventInput = never,
  Result extends object = object,
  IdField extends string = string,
> {
  /** Its mutation's name. */
  name: string;
  /** The lowest role that may run it. A player's command also checks `mustActFor`. */
  role: Role;
  /**
   * A player may propose it, whatever its role. It is then applied with that player's eyes, so it must
   * tell of nothing that `find` would hide. Never for secrets, house rules, time or history.
   */
  proposable?: true;
  /** The input's field whose id tells the campaign, or how to make the campaign. */
  campaign: IdField | { create: (tx: Queries, input: Input, id: string) => Promise<rows.Campaign> };
  worksWhenArchived?: boolean;
  /** It may read or think for seconds, so it shares no commit. */
  isLong?: true;
  /** A field of the result that is never stored, such as a token. A repeat's answer lacks it. */
  shownOnce?: string;
  /** Makes requests that mean the same alike, so that an idempotency key takes either as a repeat. */
  normalize?: (request: Input) => object;
  /**
   * Checks, changes, and records one event or more. The result holds ids, which are read afresh to
   * answer. It is stored with an idempotency key, to answer again. Its first id is its main one.
   */
  apply: (write: Write, input: Input) => Promise<Result>;
}

/** Infers the types, and checks that the input has the field that tells the campaign. */
export function command<
  Input extends EventInput & Record<IdField, string | string[]>,
  Result extends object,
  IdField extends string = never,
>(definition: Command<Input, Result, IdField>): Command<Input, Result> {
  return definition;
}

export function authorizeCommand(caller: Caller, { name, role }: Command): KnownCaller {
  return authorize(caller, role, deedOf(name));
}

/** "sell item", for `sellItem`. */
export function deedOf(commandName: string): string {
  return commandName.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** The campaign that an input concerns: null if its id is malformed. */
export function campaignIdIn(input: object, field: string): string | null {
  const [id] = [(input as Record<string, string | string[]>)[field]].flat();
  if (id === undefined) {
    throw new Refusal([problem("input.empty", { field: placeAt([field]) }, [field])]);
  }
  // Any id tells its campaign, but only the campaign's own may be given as one.
  return field === "campaignId" && campaignOf(id) !== id ? null : campaignOf(id);
}

export async function applyCommand<Input extends EventInput, Result extends object>(
  write: Write,
  command: Command<Input, Result>,
  input: Input,
): Promise<Result> {
  const result = await command.apply(write, input);
  write.stopIfRefused();
  return result;
}
