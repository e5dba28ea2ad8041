import { type ReactNode, useEffect, useRef } from "react";
import { useApi } from "../api/queries.js";
import { Checkbox, NumberField, TextField } from "../forms/fields.js";
import { ListGroup } from "../forms/groups.js";
import { SuggestField } from "../forms/SuggestField.js";
import { useSettled } from "../forms/useSettled.js";
import { TrapSpellsDocument } from "../generated/graphql.js";
import { BLANK_SPELL, type FieldsProps } from "./draft.js";

export function TrapSpellRows(props: FieldsProps): ReactNode {
  return (
    <ListGroup
      control={props.form.control}
      name="design.spells"
      legend="Spells"
      noun="spell"
      blank={BLANK_SPELL}
    >
      {(index) => <SpellFields {...props} index={index} />}
    </ListGroup>
  );
}

function SpellFields({ form, tables, design, index }: FieldsProps & { index: number }): ReactNode {
  const { control, getValues, setValue } = form;
  const row = `design.spells.${index}` as const;
  const typed = design.spells[index]?.name.trim().toLowerCase() ?? "";
  const [name] = useSettled(typed);
  const { data } = useApi(TrapSpellsDocument, name ? { name } : null, { isFixed: true });
  const spells = name ? (data?.trapSpells ?? []) : [];
  const known = spells.find((spell) => spell.name.toLowerCase() === typed);

  // Typing a spell's name brings its figures, once. Those of a saved design, or typed after, stay.
  const wasRenamed = useRef(false);
  useEffect(() => {
    if (!known || !wasRenamed.current) return;
    wasRenamed.current = false;
    setValue(`${row}.level`, known.level);
    setValue(`${row}.casterLevel`, known.casterLevel);
    setValue(`${row}.componentCost`, known.componentCost);
  }, [known, typed, row, setValue]);

  function raiseCaster(): void {
    wasRenamed.current = false;
    const { level, casterLevel } = getValues(row);
    setValue(`${row}.casterLevel`, Math.max(casterLevel, tables.leastCasterLevels[level] ?? 1));
  }

  return (
    <>
      <SuggestField
        control={control}
        name={`${row}.name`}
        label="Spell"
        required
        suggestions={spells.map(({ name, level }) => ({ name, detail: `Level ${level}` }))}
        onEdit={() => {
          wasRenamed.current = true;
        }}
      />
      <NumberField
        control={control}
        name={`${row}.level`}
        label="Level"
        min={0}
        onEdit={raiseCaster}
      />
      <NumberField control={control} name={`${row}.casterLevel`} label="Caster level" min={1} />
      <TextField
        control={control}
        name={`${row}.componentCost`}
        label="Components"
        placeholder="None"
      />
      {design.kind === "SPELL" && (
        <NumberField
          control={control}
          name={`${row}.casterAbilityModifier`}
          label="Caster's modifier"
          placeholder="The least"
        />
      )}
      <Checkbox control={control} name={`${row}.inTrigger`} label="In the trigger" />
      <Checkbox control={control} name={`${row}.hired`} label="Hired caster" />
    </>
  );
}
