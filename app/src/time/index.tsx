import { PiggyBank } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { LONG_TIMEOUT_MS } from "../api/request.js";
import { useCommand } from "../api/useCommand.js";
import { Action } from "../forms/Action.js";
import { CheckList } from "../forms/CheckList.js";
import { NumberField, SelectField } from "../forms/fields.js";
import { Form } from "../forms/Form.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import { Problems } from "../forms/Problems.js";
import { useDraft } from "../forms/useDraft.js";
import { useSettled } from "../forms/useSettled.js";
import {
  DateOfDocument,
  GrantDowntimeDocument,
  PassTimeDocument,
  type PassTimeInput,
  type PassTimeMutation,
} from "../generated/graphql.js";
import { Undo } from "../history/Undo.js";
import { Button } from "../parts/Button.js";
import { Loaded } from "../parts/Loaded.js";
import { Page, Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import { Calendar } from "./Calendar.js";
import { dayName } from "./dates.js";
import { MonthView } from "./MonthView.js";
import { Reports } from "./Reports.js";

/** With the day that it led to. */
type Passed = PassTimeMutation["passTime"] & { day: number };

interface Values {
  days: number | null;
  leisure: string;
  characterIds: string[];
  memo: string | null;
}

const LEISURE = [
  { value: "everyone", label: "Everyone" },
  { value: "nobody", label: "Nobody: days on the road" },
  { value: "some", label: "Only some" },
];

export default function Time(): ReactNode {
  const { campaign, canManage } = useTable();
  const [last, setPassed] = useState<Passed>();
  // It may since have been undone, or more time passed, on another device.
  const passed = last?.day === campaign.day ? last : undefined;
  const today = [campaign.date, dayName(campaign.day, null)].filter(Boolean).join(", ");
  const actions = (
    <>
      {campaign.houseRules.downtimeMode === "BANKED" && <BankDays />}
      <Calendar />
    </>
  );

  function dismiss(): void {
    setPassed(undefined);
  }

  return (
    <Page title="Pass time" lead={`It is ${today}.`} actions={canManage && actions}>
      {passed && (
        <Section
          title="What happened"
          lead={passed.event?.summary}
          actions={
            <>
              {passed.event && <Undo event={passed.event} onDone={dismiss} />}
              <Button className="small" onClick={dismiss}>
                Done
              </Button>
            </>
          }
        >
          <Reports {...passed} />
        </Section>
      )}
      {canManage && !passed && <PassTime onDone={setPassed} />}
    </Page>
  );
}

function PassTime({ onDone }: { onDone: (passed: Passed) => void }): ReactNode {
  const { campaignId, campaign, characters } = useTable();
  const form = useDraft<Values>(`time-${campaignId}`, {
    days: 7,
    leisure: "everyone",
    characterIds: [],
    memo: NO_TEXT,
  });
  const { control } = form;
  const [count, leisure, chosen] = useWatch({ control, name: ["days", "leisure", "characterIds"] });
  const atLeisure = characters
    .map(({ id }) => id)
    .filter((id) => leisure === "some" && chosen.includes(id));
  const input = {
    campaignId,
    days: count ?? 0,
    characterIds: leisure === "everyone" ? null : atLeisure,
  };
  const lastDay = campaign.day + (count ?? 0);
  const lastDate = useDateOf(lastDay);
  const label = count ? `Pass ${days(count)}` : "Pass time";
  const command = useCommand(PassTimeDocument, {
    label,
    timeoutMs: LONG_TIMEOUT_MS,
    onDone: (passed) => {
      form.discard();
      onDone({ ...passed, day: lastDay });
    },
  });

  return (
    <div className="columns form-first">
      <Section title="How long">
        <Form
          form={form}
          command={command}
          submit={label}
          toInput={({ memo }) => ({ ...input, memo })}
        >
          <NumberField
            control={control}
            name="days"
            label="Days"
            hint={`It will be ${dayName(lastDay, lastDate)}.`}
            min={1}
            required
          />
          <MonthView
            choice={{
              day: lastDay,
              onChange: (day) => {
                form.setValue("days", day - campaign.day, { shouldDirty: true });
              },
            }}
          />
          <SelectField
            control={control}
            name="leisure"
            label="Who is at leisure"
            options={LEISURE}
          />
          {leisure === "some" && (
            <CheckList
              control={control}
              name="characterIds"
              label="At leisure"
              options={named(characters)}
            />
          )}
          <MemoField control={control} placeholder="Winter in the capital" />
        </Form>
      </Section>
      <Section
        title="What would happen"
        lead="Each follows their plan and pays for their lifestyle. Standing orders are paid, and items recharge."
      >
        {count ? <Preview input={input} /> : <p>Say how many days.</p>}
      </Section>
    </div>
  );
}

/** Null with no calendar, and while it is being read. */
function useDateOf(day: number): string | null {
  const { campaignId, campaign } = useTable();
  const variables = campaign.date === null ? null : { campaignId, day };
  const { data, isPlaceholderData } = useApi(DateOfDocument, variables);
  return isPlaceholderData ? null : (data?.campaign?.dateOf ?? null);
}

function Preview({ input }: { input: PassTimeInput }): ReactNode {
  const [settled] = useSettled(input);
  const query = useApi(
    PassTimeDocument,
    { input: { ...settled, dryRun: true } },
    { timeoutMs: LONG_TIMEOUT_MS },
  );
  return (
    <Loaded query={query}>
      {({ passTime: { problems, ...reports } }) =>
        problems.length > 0 ? <Problems problems={problems} /> : <Reports {...reports} />
      }
    </Loaded>
  );
}

function BankDays(): ReactNode {
  const { characters } = useTable();
  return (
    <Action
      id="bank-days"
      label="Grant days"
      Icon={PiggyBank}
      mutation={GrantDowntimeDocument}
      defaults={{
        days: 5,
        characterIds: characters.filter(({ hidden }) => !hidden).map(({ id }) => id),
        memo: NO_TEXT,
      }}
      toInput={(values) => values}
    >
      {(control) => (
        <>
          <NumberField
            control={control}
            name="days"
            label="Days"
            hint="Banked to be logged later. The clock doesn't move."
            required
          />
          <CheckList
            control={control}
            name="characterIds"
            label="For"
            options={named(characters)}
          />
          <MemoField control={control} />
        </>
      )}
    </Action>
  );
}
