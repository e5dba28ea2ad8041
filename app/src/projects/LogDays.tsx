import { type ReactNode, useState } from "react";
import { useCommand } from "../api/useCommand.js";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { Form } from "../forms/Form.js";
import { MemoField, NO_NUMBER, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import { useDraft } from "../forms/useDraft.js";
import {
  LogDowntimeDocument,
  type LogDowntimeMutation,
  type ProjectFragment,
} from "../generated/graphql.js";
import { useTable } from "../table.js";
import { days } from "../words.js";

type Log = NonNullable<LogDowntimeMutation["logDowntime"]["log"]>;

export function LogDays({ project }: { project: ProjectFragment }): ReactNode {
  const { actsFor, campaign } = useTable();
  const { id: projectId, name, craftCheckDc } = project;
  const workers = [project.crafter, ...project.assistants].filter(({ id }) => actsFor(id));
  const [log, setLog] = useState<Log | null>(null);
  const form = useDraft(`log-${projectId}`, {
    days: 1,
    characterId: NO_TEXT,
    craftCheck: NO_NUMBER,
    goldSpent: NO_TEXT,
    workdaysPerWeek: campaign.houseRules.workdaysPerWeek,
    attune: false,
    memo: NO_TEXT,
  });
  const { control } = form;
  const command = useCommand(LogDowntimeDocument, {
    label: `Log days on ${name}`,
    onDone: (payload) => {
      setLog(payload.log);
      form.discard();
    },
  });

  return (
    <Form
      form={form}
      command={command}
      submit="Log days"
      className="log-days"
      toInput={(values) => ({
        ...values,
        projectId,
        characterId: (workers.find(({ id }) => id === values.characterId) ?? workers[0])?.id,
        craftCheck: craftCheckDc === null ? null : values.craftCheck,
      })}
    >
      <div className="fields narrow">
        <NumberField control={control} name="days" label="Days worked" min={1} required />
        {craftCheckDc !== null && (
          <NumberField
            control={control}
            name="craftCheck"
            label={`Craft, DC ${craftCheckDc}`}
            required
          />
        )}
        {workers.length > 1 && (
          <SelectField
            control={control}
            name="characterId"
            label="By"
            none={workers[0]?.name}
            options={named(workers.slice(1))}
          />
        )}
      </div>
      <details>
        <summary className="hint">Expenses, overtime and a note</summary>
        <div className="fields">
          <TextField control={control} name="goldSpent" label="Gold spent" />
          <NumberField
            control={control}
            name="workdaysPerWeek"
            label="Days a week"
            min={1}
            required
          />
          <MemoField control={control} />
          {project.itemQuote?.requiresAttunement && (
            <Checkbox control={control} name="attune" label="Attune when done" />
          )}
        </div>
      </details>
      <div role="status">{log && <Outcome log={log} />}</div>
    </Form>
  );
}

function Outcome({ log }: { log: Log }): ReactNode {
  if (log.progressDays === 0) {
    return (
      <p className="notice bad">
        The Craft check of {log.craftCheck} failed: {days(log.days)} spent, and no progress.
      </p>
    );
  }
  if (log.overtimeDays === 0) return null;
  return (
    <p className="notice warn">
      {days(log.overtimeDays)} of overtime: the GM may call for Constitution saves.
    </p>
  );
}
