import { CalendarClock } from "lucide-react";
import type { ReactNode } from "react";
import { type Control, useWatch } from "react-hook-form";
import { useApi } from "../api/queries.js";
import type { Operation } from "../api/request.js";
import { useSettled } from "../forms/useSettled.js";
import type { OutlookFragment } from "../generated/graphql.js";
import { useTable } from "../table.js";
import { dayName } from "../time/dates.js";
import { days } from "../words.js";
import type { Order } from "./order.js";

interface Answer {
  result: { quote: { forecast: OutlookFragment | null } | null } | null;
}

interface Props<Variables> {
  order: Control<Order>;
  /** Asks for a quote's forecast. */
  operation: Operation<Answer, Variables>;
  variablesFor: (characterId: string) => NoInfer<Variables>;
}

/** When the chosen maker could pay for the work, and when it would end. */
export function Outlook<Variables>(props: Props<Variables>): ReactNode {
  const { characterId, payerId, daysDone, alreadyPaid } = useWatch({ control: props.order });
  // A forecast is of one who pays for all the work and does it.
  const isAlone = characterId && (payerId ?? characterId) === characterId;
  const [variables] = useSettled(
    isAlone && !daysDone && !alreadyPaid ? props.variablesFor(characterId) : null,
  );
  const { data } = useApi(props.operation, variables);
  const forecast = variables && data?.result?.quote?.forecast;
  return forecast && <OutlookNote {...forecast} />;
}

export function OutlookNote(forecast: OutlookFragment): ReactNode {
  const { shortfall, affordableOn, affordableDate, finishesOn, finishDate } = forecast;
  const today = useTable().campaign.day;
  const when = (day: number, date: string | null): string =>
    `${dayName(day, date)}, in ${days(day - today)}`;
  const isShort = shortfall.cp > 0;
  const saving =
    affordableOn === null
      ? "Passing time alone won't bring that in."
      : `The purse holds enough on ${when(affordableOn, affordableDate)}.`;
  const sentences = [
    isShort && `${shortfall.text} short. ${saving}`,
    finishesOn !== null &&
      `Started ${isShort ? "then" : "today"} and put first, it is done on ${when(finishesOn, finishDate)}.`,
  ].filter(Boolean);
  return (
    sentences.length > 0 && (
      <p className="well outlook">
        <CalendarClock /> {sentences.join(" ")}
      </p>
    )
  );
}
