import { ChevronLeft, ChevronRight } from "lucide-react";
import { type CSSProperties, type ReactNode, useId, useState } from "react";
import { useApi } from "../api/queries.js";
import {
  AgendaDocument,
  type CalendarDateInput,
  CalendarDocument,
  type CalendarQuery,
  DayOfDocument,
} from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import { useTable } from "../table.js";
import { type Leaf, lengthOf, turned } from "./months.js";
import "./time.css";

interface Props {
  /** Makes each day to come a choice. Both are in the campaign's days. */
  choice?: { day: number | null; onChange: (day: number) => void };
}

/** The table's calendar, a month at a time, with what is due in it. Nothing without a calendar. */
export function MonthView({ choice }: Props): ReactNode {
  const { campaignId } = useTable();
  const calendar = useApi(CalendarDocument, { campaignId }).data?.campaign;
  if (!calendar?.today) return null;
  return (
    <Month
      key={JSON.stringify([calendar.today, calendar.months, calendar.leapEvery])}
      calendar={calendar}
      today={calendar.today}
      choice={choice}
    />
  );
}

interface MonthProps extends Props {
  calendar: NonNullable<CalendarQuery["campaign"]>;
  today: CalendarDateInput;
}

function Month({ calendar, today, choice }: MonthProps): ReactNode {
  const { campaignId } = useTable();
  const [leaf, setLeaf] = useState<Leaf>({ year: today.year, month: today.month });
  const query = useApi(DayOfDocument, { campaignId, date: { ...leaf, day: 1 } });
  const firstDay = query.isPlaceholderData ? null : query.data?.campaign?.dayOf;
  const name = calendar.months[leaf.month - 1]?.name ?? "";
  const title = `${name} ${leaf.year}`;

  const turn = (step: 1 | -1, label: string, icon: ReactNode): ReactNode => (
    <Button
      className="quiet"
      aria-label={label}
      onClick={() => {
        setLeaf(turned(calendar, leaf, step));
      }}
    >
      {icon}
    </Button>
  );

  return (
    <div className="month stack tight" role="group" aria-label={title}>
      <div className="spread">
        {turn(-1, "Earlier month", <ChevronLeft />)}
        <h3 aria-live="polite">{title}</h3>
        {turn(1, "Later month", <ChevronRight />)}
      </div>
      {firstDay != null && (
        <Days
          name={name}
          firstDay={firstDay}
          length={lengthOf(calendar, leaf)}
          week={calendar.houseRules}
          choice={choice}
        />
      )}
    </div>
  );
}

interface DaysProps extends Props {
  name: string;
  firstDay: number;
  length: number;
  week: { daysPerWeek: number; workdaysPerWeek: number };
}

function Days({ name, firstDay, length, week, choice }: DaysProps): ReactNode {
  const today = useTable().campaign.day;
  const group = useId();
  const agenda = useAgenda().filter(({ day }) => day >= firstDay && day < firstDay + length);
  const isFestival = length === 1;
  const dateOf = (day: number): string => (isFestival ? name : `${day - firstDay + 1} ${name}`);
  // Day 1 starts the campaign's first week, and a month may begin before it.
  const weekdayOf = (day: number): number =>
    (((day - 1) % week.daysPerWeek) + week.daysPerWeek) % week.daysPerWeek;

  return (
    <>
      <ol className="month-days" style={{ "--week": week.daysPerWeek } as CSSProperties}>
        {Array.from({ length }, (_, index) => firstDay + index).map((day) => (
          <li
            key={day}
            style={{ gridColumn: isFestival ? "1 / -1" : weekdayOf(day) + 1 }}
            aria-current={day === today ? "date" : undefined}
            data-past={day < today}
            data-rest={weekdayOf(day) >= week.workdaysPerWeek}
            data-due={agenda.some((each) => each.day === day)}
            data-passing={day > today && day < (choice?.day ?? today)}
          >
            {choice && day > today && (
              <input
                type="radio"
                name={group}
                aria-label={`Until ${dateOf(day)}`}
                checked={day === choice.day}
                onChange={() => {
                  choice.onChange(day);
                }}
              />
            )}
            {isFestival ? "A festival" : day - firstDay + 1}
          </li>
        ))}
      </ol>
      {agenda.length > 0 && (
        <ul className="agenda" aria-label="Due this month">
          {agenda.map(({ id, day, text }) => (
            <li key={id}>
              <strong>{dateOf(day)}:</strong> {text}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** When projects end and standing orders next fall due, soonest first. */
function useAgenda(): { id: string; day: number; text: string }[] {
  const { campaignId } = useTable();
  const campaign = useApi(AgendaDocument, { campaignId }).data?.campaign;
  const endings = (campaign?.projects.nodes ?? []).flatMap(({ id, name, finishesOn: day }) =>
    day === null ? [] : { id, day, text: `${name} is done` },
  );
  const payments = (campaign?.standingOrders.nodes ?? []).flatMap(
    ({ id, name, amount, nextDay: day }) =>
      day === null ? [] : { id, day, text: `${name} is next due, ${amount.text}` },
  );
  return [...endings, ...payments].sort((one, other) => one.day - other.day);
}
