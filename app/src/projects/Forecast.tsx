import type { ReactNode } from "react";
import type { ProjectFragment } from "../generated/graphql.js";
import { useTable } from "../table.js";
import { dayName } from "../time/dates.js";
import { days } from "../words.js";

export function Forecast(
  props: Pick<ProjectFragment, "daysRemaining" | "finishesOn" | "finishDate">,
): ReactNode {
  const { daysRemaining, finishesOn, finishDate } = props;
  const today = useTable().campaign.day;
  return (
    <p className="hint">
      {days(daysRemaining)} of work left.{" "}
      {finishesOn === null
        ? "Passing time alone won't finish it."
        : `Done on ${dayName(finishesOn, finishDate)}, in ${days(finishesOn - today)}.`}
    </p>
  );
}
