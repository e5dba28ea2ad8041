import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { SelectField, TextField } from "../forms/fields.js";
import { ListGroup } from "../forms/groups.js";
import { optionsOf } from "../forms/options.js";
import { MaterialOrigin } from "../generated/graphql.js";
import { capitalised } from "../words.js";
import type { FieldsProps } from "./draft.js";
import { describeEffect } from "./effects.js";

const PLAIN = { amount: null, origin: "ORDINARY", choice: null } as const;

export function MaterialRows({ form, tables }: FieldsProps): ReactNode {
  const { control } = form;
  const chosen = useWatch({ control, name: "design.materials" });
  const unused = tables.materials.find(({ material }) =>
    chosen.every((row) => row.material !== material),
  );
  return (
    <ListGroup
      control={control}
      name="design.materials"
      legend="Materials"
      noun="material"
      blank={{ ...PLAIN, material: unused?.material ?? "GOLD" }}
    >
      {(index) => <MaterialFields form={form} tables={tables} index={index} />}
    </ListGroup>
  );
}

function MaterialFields({ form, tables, index }: FieldsProps & { index: number }): ReactNode {
  const { control, getValues, setValue } = form;
  const row = `design.materials.${index}` as const;
  const chosen = useWatch({ control, name: `${row}.material` });
  const rule = tables.materials.find(({ material }) => material === chosen);
  const choice = rule?.effects.find((effect) => effect.choice)?.choice;
  return (
    <>
      <SelectField
        control={control}
        name={`${row}.material`}
        label="Material"
        options={tables.materials.map(({ material, name }) => ({
          value: material,
          label: capitalised(name),
        }))}
        onEdit={() => {
          setValue(row, { ...getValues(row), ...PLAIN });
        }}
      />
      <TextField control={control} name={`${row}.amount`} label="Amount" placeholder="The least" />
      {rule?.origin && (
        <SelectField
          control={control}
          name={`${row}.origin`}
          label="Origin"
          options={optionsOf(Object.values(MaterialOrigin))}
        />
      )}
      {choice && <TextField control={control} name={`${row}.choice`} label={capitalised(choice)} />}
      <ul className="hint whole-row">
        {rule?.effects.map((effect) => (
          <li key={effect.text}>{describeEffect(effect)}</li>
        ))}
      </ul>
    </>
  );
}
