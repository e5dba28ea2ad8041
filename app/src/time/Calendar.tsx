import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { type Control, useWatch } from "react-hook-form";
import { Link } from "react-router";
import { useApi } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { Group, ListGroup } from "../forms/groups.js";
import {
  type CalendarDateInput,
  CalendarDocument,
  type MonthInput,
  SetCalendarDocument,
} from "../generated/graphql.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import "./time.css";

interface Values {
  months: MonthInput[];
  leapEvery: number | null;
  today: CalendarDateInput;
  expectedVersion: number;
}

const NEW_MONTH = { name: "", days: 30, leapDays: null };

/** The button and dialog that set the months, the leap years and today's date. */
export function Calendar(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const campaign = useApi(CalendarDocument, { campaignId }).data?.campaign;
  if (!campaign) return null;
  const defaults: Values = {
    months: campaign.months.length > 0 ? campaign.months : [NEW_MONTH],
    leapEvery: campaign.leapEvery,
    today: campaign.today ?? { year: 1, month: 1, day: 1 },
    expectedVersion: campaign.version,
  };
  return (
    <Action
      id={`calendar-${campaignId}`}
      label="Calendar"
      title="Your world's calendar"
      submit="Save"
      Icon={CalendarDays}
      mutation={SetCalendarDocument}
      defaults={defaults}
      toInput={(values) => ({
        ...values,
        campaignId,
        leapEvery: hasLeapDays(values.months) ? values.leapEvery : null,
      })}
    >
      {(control) => (
        <>
          <p className="hint">
            A month of 1 day is a festival. One of 0 days and 1 leap day comes only in leap years. A
            week has {days(campaign.houseRules.daysPerWeek)}, which is a{" "}
            <Link to={pathTo("rules")}>house rule</Link>.
          </p>
          <CalendarFields control={control} />
        </>
      )}
    </Action>
  );
}

function hasLeapDays(months: MonthInput[]): boolean {
  return months.some(({ leapDays }) => leapDays);
}

function CalendarFields({ control }: { control: Control<Values> }): ReactNode {
  const months = useWatch({ control, name: "months" });
  const options = months.map(({ name }, index) => ({
    value: index + 1,
    label: name || `Month ${index + 1}`,
  }));
  return (
    <>
      <div className="month-rows">
        <ListGroup
          control={control}
          name="months"
          legend="Months and festivals"
          noun="month"
          blank={NEW_MONTH}
        >
          {(index) => (
            <>
              <TextField control={control} name={`months.${index}.name`} label="Name" required />
              <NumberField
                control={control}
                name={`months.${index}.days`}
                label="Days"
                min={0}
                required
              />
              <NumberField
                control={control}
                name={`months.${index}.leapDays`}
                label="Leap days"
                min={0}
              />
            </>
          )}
        </ListGroup>
      </div>
      {hasLeapDays(months) && (
        <NumberField
          control={control}
          name="leapEvery"
          label="Years between leap years"
          hint="With 4, the years 1488 and 1492 are leap years."
          min={1}
          required
        />
      )}
      <Group legend="Today">
        <NumberField control={control} name="today.day" label="Day" min={1} required />
        <SelectField
          control={control}
          name="today.month"
          label="Month"
          options={options}
          required
        />
        <NumberField control={control} name="today.year" label="Year" required />
      </Group>
    </>
  );
}
