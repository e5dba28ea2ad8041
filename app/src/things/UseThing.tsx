import type { ReactNode } from "react";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField } from "../forms/fields.js";
import { MemoField, NO_NUMBER, NO_TEXT } from "../forms/MemoField.js";
import { type ThingFragment, UseItemDocument } from "../generated/graphql.js";

export function UseThing({ thing }: { thing: ThingFragment }): ReactNode {
  const { id, name, uses, spellNames, breakChance } = thing;
  return (
    <Action
      id={`use-${id}`}
      label="Use"
      title={`Use ${name}`}
      className="small"
      mutation={UseItemDocument}
      defaults={{ spell: NO_TEXT, count: NO_NUMBER, breakRoll: NO_NUMBER, memo: NO_TEXT }}
      toInput={(values) => ({ ...values, itemId: id })}
    >
      {(control) => (
        <>
          {spellNames.length > 1 && (
            <SelectField
              control={control}
              name="spell"
              label="Spell"
              options={spellNames.map((spell) => ({ value: spell, label: spell }))}
            />
          )}
          <NumberField
            control={control}
            name="count"
            label={uses.length > 0 ? "Charges or uses" : "How many"}
            hint={uses.length > 0 ? "Leave it blank to spend what the spell takes." : undefined}
            placeholder={uses.length > 0 ? undefined : "1"}
            min={1}
          />
          {breakChance > 0 && (
            <NumberField
              control={control}
              name="breakRoll"
              label="Your d20"
              hint="Only for the last charge, which can destroy it."
              min={1}
              max={20}
            />
          )}
          <MemoField control={control} />
        </>
      )}
    </Action>
  );
}
