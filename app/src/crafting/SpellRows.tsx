import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { Fold } from "../forms/Fold.js";
import { ListGroup } from "../forms/groups.js";
import { optionsOf } from "../forms/options.js";
import { School, SpellCopy, SuggestItemSpellsDocument } from "../generated/graphql.js";
import { capitalised } from "../words.js";
import { CatalogueField } from "./CatalogueField.js";
import { BLANK_SPELL, type FieldsProps } from "./draft.js";

export function SpellRows({ form, tables }: FieldsProps): ReactNode {
  const { control } = form;
  const spells = useWatch({ control, name: "design.spells" });
  return (
    <>
      <ListGroup
        control={control}
        name="design.spells"
        legend="Spells"
        noun="spell"
        blank={BLANK_SPELL}
      >
        {(index) => <SpellFields form={form} tables={tables} index={index} />}
      </ListGroup>
      {spells.some(({ usage }) => usage === "CHARGES") && (
        <SelectField
          control={control}
          name="design.chargePool"
          label="Charges"
          options={tables.chargePools.map(({ pool, size, rechargeDice }) => ({
            value: pool,
            label: `${size}, regaining ${rechargeDice}`,
          }))}
        />
      )}
    </>
  );
}

function SpellFields({ form, tables, index }: FieldsProps & { index: number }): ReactNode {
  const { control, setValue } = form;
  const row = `design.spells.${index}` as const;
  const spell = useWatch({ control, name: "design.spells" })[index] ?? BLANK_SPELL;
  return (
    <>
      <CatalogueField
        control={control}
        name={`${row}.name`}
        label="Spell"
        required
        search={SuggestItemSpellsDocument}
      />
      <SelectField
        control={control}
        name={`${row}.usage`}
        label="Usage"
        options={tables.usages.map(({ usage, name }) => ({
          value: usage,
          label: capitalised(name),
        }))}
        onEdit={() => {
          setValue(`${row}.uses`, null);
          setValue(`${row}.constant`, false);
        }}
      />
      {spell.usage === "AT_WILL" && (
        <Checkbox control={control} name={`${row}.constant`} label="Always on" />
      )}
      {spell.usage === "LIMITED" && (
        <NumberField control={control} name={`${row}.uses`} label="Uses" min={1} />
      )}
      <SelectField
        control={control}
        name={`${row}.copy`}
        label="How the maker has it"
        options={optionsOf(Object.values(SpellCopy))}
        onEdit={() => {
          setValue(`${row}.copyCost`, null);
        }}
      />
      {spell.copy === "SCROLL" && (
        <TextField
          control={control}
          name={`${row}.copyCost`}
          label="Scroll's price"
          placeholder="The usual"
        />
      )}
      <Fold
        title="Level, components and look"
        isInUse={[spell.level, spell.school, spell.componentCost, spell.flavor].some(
          (each) => each != null,
        )}
      >
        <NumberField
          control={control}
          name={`${row}.level`}
          label="Level"
          placeholder="Its own"
          min={0}
        />
        <SelectField
          control={control}
          name={`${row}.school`}
          label="School"
          none="Its own"
          options={optionsOf(Object.values(School))}
        />
        <TextField
          control={control}
          name={`${row}.componentCost`}
          label="Components"
          placeholder="Look them up"
        />
        <TextField control={control} name={`${row}.flavor`} label="How it looks" />
      </Fold>
    </>
  );
}
