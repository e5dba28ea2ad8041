import { command } from "../../engine/write/command.js";
import { create, touch } from "../../engine/write/effects.js";
import { TOOL_TABLE } from "../../rules/characters/tools.js";
import { formatMoney } from "../../rules/money.js";
import { notice } from "../../rules/problems.js";
import {
  type Activity,
  activityGmCalls,
  activitySchema,
  isProficient,
} from "../../rules/time/activities.js";
import { counted, listed } from "../../rules/wording.js";
import type { StartActivityInput } from "../../schema/projects/downtime.js";
import { askGm, askGmIfLocked } from "../approvals/gm-calls.js";
import { CHARACTER } from "../characters/character.js";
import { PROJECT } from "./project.js";
import { findParties } from "./start-project.js";

export const startActivity = command({
  name: "startActivity",
  role: "PLAYER",
  proposable: true,
  campaign: "characterId",
  async apply(write, input: StartActivityInput) {
    const { crafter } = await findParties(write, input);
    const activity = write.valid(activitySchema, input);
    const { name, days, costPerDay, incomePerDay, trains } = activity;
    askGm(write, activityGmCalls(activity), "gm.start");
    if (trains !== null) {
      askGmIfLocked(write, notice("Training adds to a sheet.", ["trains"]));
      write.require(
        !isProficient(crafter, trains),
        "activity.alreadyProficient",
        { name: crafter.name, tool: TOOL_TABLE[trains].name },
        ["trains"],
      );
    }
    write.stopIfRefused();

    const projectId = await create(write, PROJECT, {
      kind: "ACTIVITY",
      name,
      status: "IN_PROGRESS",
      crafterId: crafter.id,
      payerId: crafter.id,
      paidCp: 0,
      refundPercent: 0,
      bonus: 0,
      daysRequired: days,
      costPerDayCp: costPerDay,
      incomePerDayCp: incomePerDay,
      trains,
    });
    touch(write, CHARACTER, crafter.id);
    write.record("PROJECT_STARTED", `${crafter.name} started ${name}: ${termsOf(activity)}.`);
    return { projectId };
  },
});

function termsOf({ days, costPerDay, incomePerDay }: Activity): string {
  const rates = [
    costPerDay > 0 ? `costing ${formatMoney(costPerDay)}` : [],
    incomePerDay > 0 ? `earning ${formatMoney(incomePerDay)}` : [],
  ].flat();
  return counted(days, "day") + (rates.length > 0 ? `, each ${listed(rates)}` : "");
}
