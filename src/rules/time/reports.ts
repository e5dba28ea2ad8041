// One character's downtime, as the GM reads it out.
import { type Copper, formatMoney, sumCopper } from "../money.js";
import { type Notice, notice } from "../problems.js";
import { takingsFor } from "./activities.js";
import type { Downtime, OpenProject, Stint } from "./pass-days.js";

type NamedProject = OpenProject & { name: string };

export interface DowntimeReport {
  characterId: string;
  daysWorked: number;
  daysIdle: number;
  daysUnpaid: number;
  spent: Copper;
  earned: Copper;
  /** The projects that it worked on and that ended, in the order that they did. */
  completed: string[];
  warnings: Notice[];
}

export function reportOn(downtime: Downtime<{ id: string }, NamedProject>): DowntimeReport {
  const { character, daysIdle, daysUnpaid, lifestyleCost, stints } = downtime;
  const worked = stints.filter(({ days }) => days > 0);
  const takings = worked.map(({ progress, days }) => takingsFor(progress.project, days));
  return {
    characterId: character.id,
    daysWorked: worked.reduce((total, { days }) => total + days, 0),
    daysIdle,
    daysUnpaid,
    spent: sumCopper([lifestyleCost, ...takings.map(({ cost }) => cost)]),
    earned: sumCopper(takings.map(({ income }) => income)),
    completed: worked
      .flatMap(({ progress: { project, finishedOn } }) =>
        finishedOn === null ? [] : { name: project.name, finishedOn },
      )
      .sort((a, b) => a.finishedOn - b.finishedOn)
      .map(({ name }) => name),
    warnings: stints.flatMap(warningsOn),
  };
}

function warningsOn({ progress: { project }, passedOverFor }: Stint<NamedProject>): Notice[] {
  if (passedOverFor === null) return [];
  const message =
    passedOverFor === "CRAFT_CHECK"
      ? `${project.name} was passed over, as it needs a Craft check. Roll it, and log those days by hand.`
      : `${project.name} was passed over on days when the purse lacked its ${formatMoney(project.costPerDay)}.`;
  return [notice(message, [])];
}
