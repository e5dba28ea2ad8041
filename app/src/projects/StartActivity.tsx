import type { ReactNode } from "react";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { named } from "../forms/options.js";
import { StartActivityDocument, type StartActivityInput } from "../generated/graphql.js";
import { useTools } from "../parts/useTools.js";
import { useTable } from "../table.js";

export function StartActivity(props: { characterId: string; className?: string }): ReactNode {
  const { characterId, className } = props;
  const { ownCharacters } = useTable();
  const tools = useTools();
  const defaults: StartActivityInput = { characterId, name: "", days: 5 };
  return (
    <Action
      id={`activity-${characterId}`}
      label="Start an activity"
      submit="Start"
      className={className}
      mutation={StartActivityDocument}
      defaults={defaults}
      toInput={(values) => values}
    >
      {(control) => (
        <>
          <TextField
            control={control}
            name="name"
            label="What"
            placeholder="Research, a job, training"
            required
          />
          <div className="fields wide">
            <SelectField
              control={control}
              name="characterId"
              label="Who"
              options={named(ownCharacters)}
            />
            <NumberField control={control} name="days" label="Days" min={1} required />
            <TextField control={control} name="costPerDay" label="Cost a day" />
            <TextField
              control={control}
              name="incomePerDay"
              label="Income a day"
              hint="The GM's call."
            />
          </div>
          <SelectField
            control={control}
            name="trains"
            label="Ends in a proficiency"
            none="None"
            options={tools.options}
          />
        </>
      )}
    </Action>
  );
}
