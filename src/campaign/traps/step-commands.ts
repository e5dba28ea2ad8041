// A trap's steps that take no gold and no days.
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import type { Role } from "../../engine/access/policy.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { command, type Command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { problem } from "../../rules/problems.js";
import { transitionsFrom, type TrapAction } from "../../rules/traps/lifecycle.js";
import type { RevealTrapInput, TrapInput } from "../../schema/traps/trap.js";
import { currentQuote } from "./quote.js";
import { TRAP } from "./trap.js";

export const placeTrap = step("placeTrap", "PLACE", "TRAP_ARMED", "was placed ready-made", "GM");
export const armTrap = step("armTrap", "ARM", "TRAP_ARMED", "was armed");
export const springTrap = step("springTrap", "SPRING", "TRAP_SPRUNG", "was sprung");
export const disableTrap = step("disableTrap", "DISABLE", "TRAP_DISABLED", "was disabled");
export const resetTrap = step("resetTrap", "RESET", "TRAP_RESET", "was reset");

function step(
  name: string,
  action: TrapAction,
  kind: EventKind,
  deed: string,
  role: Role = "PLAYER",
): Command<TrapInput, { trapId: string }> {
  return command({
    name,
    role,
    campaign: "trapId",
    async apply(write, { trapId }: TrapInput) {
      const trap = await find(write, TRAP, trapId, ["trapId"]);
      const status = statusAfter(write, trap, action);
      await change(write, TRAP, trap.id, {
        status,
        ...(trap.status === "DESIGNED" && {
          quote: stored.trapQuote.pack(currentQuote(trap, write.campaign.houseRules)),
        }),
      });
      const resetsItself = action === "SPRING" && status === "ARMED";
      const summary = `${trap.name} ${deed}${resetsItself ? ", and reset itself" : ""}.`;
      write.record(kind, summary, { audience: trap.revealed ? "ONLOOKERS" : "INSIDERS" });
      return { trapId };
    },
  });
}

export const revealTrap = command({
  name: "revealTrap",
  role: "GM",
  campaign: "trapId",
  async apply(write, { trapId, revealed }: RevealTrapInput) {
    const trap = await find(write, TRAP, trapId, ["trapId"]);
    await change(write, TRAP, trap.id, { revealed });
    if (revealed)
      write.record("TRAP_REVEALED", `${trap.name} was revealed.`, { audience: "ONLOOKERS" });
    else write.record("TRAP_CONCEALED", `${trap.name} is secret again.`);
    return { trapId };
  },
});

/** Where the table of transitions takes the trap; refuses, naming what is possible, if it has no such row. */
export function statusAfter(
  write: Write,
  trap: rows.Trap,
  action: TrapAction,
  field = "trapId",
): rows.TrapStatus {
  write.requireActive(trap, [field]);
  const { reset } = stored.trapQuote.unpack(trap.quote);
  const possible = transitionsFrom(trap.status, reset);
  const transition = possible.find((each) => each.action === action);
  if (transition) return transition.to;
  const next = possible.map((each) => each.action);
  return write.refuse(problem("trap.wrongStep", { ...trap, action, reset, next }, [field]));
}
