import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { type Control, useWatch } from "react-hook-form";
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

interface Values {
  months: MonthInput[];
  today: CalendarDateInput;
  expectedVersion: number;
}

const NEW_MONTH = { name: "", days: 30 };

export function Calendar(): ReactNode {
  const { campaignId } = useTable();
  const campaign = useApi(CalendarDocument, { campaignId }).data?.campaign;
  if (!campaign) return null;
  const defaults: Values = {
    months: campaign.months.length > 0 ? campaign.months : [NEW_MONTH],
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
      toInput={(values) => ({ ...values, campaignId })}
    >
      {(control) => <CalendarFields control={control} />}
    </Action>
  );
}

function CalendarFields({ control }: { control: Control<Values> }): ReactNode {
  const months = useWatch({ control, name: "months" }).map(({ name }, index) => ({
    value: index + 1,
    label: name || `Month ${index + 1}`,
  }));
  return (
    <>
      <ListGroup control={control} name="months" legend="Months" noun="month" blank={NEW_MONTH}>
        {(index) => (
          <>
            <TextField control={control} name={`months.${index}.name`} label="Name" required />
            <NumberField
              control={control}
              name={`months.${index}.days`}
              label="Days"
              min={1}
              required
            />
          </>
        )}
      </ListGroup>
      <Group legend="Today">
        <NumberField control={control} name="today.day" label="Day" min={1} required />
        <SelectField control={control} name="today.month" label="Month" options={months} required />
        <NumberField control={control} name="today.year" label="Year" required />
      </Group>
    </>
  );
}
