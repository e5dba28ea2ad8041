// A trap's steps that take no gold and no days.
import type * as rows from "../../db/models.js";
import { problem } from "../../rules/problems.js";
import { transitionsFrom, type TrapAction } from "../../rules/traps/lifecycle.js";
import { inWords, listed } from "../../rules/wording.js";
import type { Action } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import { currentQuote } from "../trap-quote.js";
import { type Command, command, type EventInput } from "../write/command.js";
import { change } from "../write/effects.js";
import { findTrap, requireActive } from "../write/find.js";
import type { Write } from "../write/write.js";

export interface TrapInput extends EventInput {
  trapId: string;
}

export const placeTrap = step("placeTrap", "PLACE", "TRAP_ARMED", "was placed ready-made");
export const armTrap = step("armTrap", "ARM", "TRAP_ARMED", "was armed");
export const springTrap = step("springTrap", "SPRING", "TRAP_SPRUNG", "was sprung");
export const disableTrap = step("disableTrap", "DISABLE", "TRAP_DISABLED", "was disabled");
export const resetTrap = step("resetTrap", "RESET", "TRAP_RESET", "was reset");

function step(
  name: Action,
  action: TrapAction,
  kind: rows.EventKind,
  deed: string,
): Command<TrapInput> {
  return command<TrapInput>(name, "trapId", async (write, { trapId }) => {
    const trap = await findTrap(write, trapId);
    const status = statusAfter(write, trap, action);
    await change(write, "trap", trap, {
      status,
      ...(trap.status === "DESIGNED" && {
        quote: stored.trapQuote.pack(currentQuote(trap, write.campaign.houseRules)),
      }),
    });
    const resetsItself = action === "SPRING" && status === "ARMED";
    const summary = `${trap.name} ${deed}${resetsItself ? ", and reset itself" : ""}.`;
    return {
      kind,
      summary,
      audience: trap.revealed ? "ONLOOKERS" : "INSIDERS",
      result: { trapId },
    };
  });
}

export interface RevealTrapInput extends TrapInput {
  revealed: boolean;
}

export const revealTrap = command<RevealTrapInput>(
  "revealTrap",
  "trapId",
  async (write, { trapId, revealed }) => {
    const trap = await findTrap(write, trapId);
    await change(write, "trap", trap, { revealed });
    return revealed
      ? {
          kind: "TRAP_REVEALED",
          summary: `${trap.name} was revealed.`,
          audience: "ONLOOKERS",
          result: { trapId },
        }
      : { kind: "TRAP_CONCEALED", summary: `${trap.name} is secret again.`, result: { trapId } };
  },
);

/** Where the table of transitions takes the trap; refuses, naming what is possible, if it has no such row. */
export function statusAfter(
  write: Write,
  trap: rows.Trap,
  action: TrapAction,
  field = "trapId",
): rows.TrapStatus {
  requireActive(write, trap, [field]);
  const { reset } = stored.trapQuote.unpack(trap.quote);
  const possible = transitionsFrom(trap.status, reset);
  const transition = possible.find((each) => each.action === action);
  if (transition) return transition.to;
  const next =
    listed(
      possible.map((each) => inWords(each.action)),
      "or",
    ) || "finish or cancel its project";
  const message = `Can't ${inWords(action)} ${trap.name}: it is ${inWords(trap.status)}, and its reset is ${reset}. Next: ${next}.`;
  return write.refuse(problem("WRONG_STATE", message, [field]));
}
