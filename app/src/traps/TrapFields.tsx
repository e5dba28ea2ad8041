import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { Fold } from "../forms/Fold.js";
import { Group } from "../forms/groups.js";
import { OptionalGroup } from "../forms/OptionalGroup.js";
import { optionsOf } from "../forms/options.js";
import { TrapComplexity, TrapSize } from "../generated/graphql.js";
import { inWords } from "../words.js";
import { BLANK_PIT, type FieldsProps, fittedToKind, ruleOf } from "./draft.js";
import { PlaceField } from "./PlaceField.js";
import { PoisonFields } from "./PoisonFields.js";
import { TrapSpellRows } from "./TrapSpellRows.js";

export function TrapFields({ form, tables }: Pick<FieldsProps, "form" | "tables">): ReactNode {
  const design = useWatch({ control: form.control, name: "design" });
  const { unusedFields } = ruleOf(design, tables);
  const has: FieldsProps["has"] = (field) =>
    !unusedFields.includes(field) || Boolean(design[field]);
  const props = { form, tables, design, has };
  return (
    <>
      <MechanismFields {...props} />
      {!unusedFields.includes("spells") && <TrapSpellRows {...props} />}
      <HarmFields {...props} />
      {has("pit") && <PitFields {...props} />}
      <AttackFields {...props} />
      {(has("poison") || has("customPoison")) && <PoisonFields {...props} />}
      {has("alchemicalItem") && <AlchemyFields {...props} />}
      {has("bypass") && <BypassFields {...props} />}
      <BuildingFields {...props} />
    </>
  );
}

function MechanismFields({ form, tables, design, has }: FieldsProps): ReactNode {
  const { control, getValues, reset } = form;
  const { triggers, resets, defaultReset } = ruleOf(design, tables);
  return (
    <Group legend="Mechanism">
      <TextField control={control} name="design.name" label="Name" required />
      <PlaceField control={control} name="location" />
      <SelectField
        control={control}
        name="design.kind"
        label="Kind"
        options={optionsOf(tables.kinds.map(({ kind }) => kind))}
        onEdit={() => {
          reset({ ...getValues(), design: fittedToKind(getValues("design"), tables) });
        }}
      />
      <SelectField
        control={control}
        name="design.trigger"
        label="Trigger"
        options={optionsOf(triggers)}
      />
      {resets.length > 1 && (
        <SelectField
          control={control}
          name="design.reset"
          label="Reset"
          none={inWords(defaultReset)}
          options={optionsOf(resets.filter((each) => each !== defaultReset))}
        />
      )}
      {has("searchDc") && (
        <NumberField
          control={control}
          name="design.searchDc"
          label="Search DC"
          placeholder={String(tables.searchDc.standard)}
        />
      )}
      {has("disableDc") && (
        <NumberField
          control={control}
          name="design.disableDc"
          label="Disable DC"
          placeholder={String(tables.disableDc.standard)}
        />
      )}
    </Group>
  );
}

const FLAGS = [
  ["multipleTargets", "Multiple targets"],
  ["neverMiss", "Never misses"],
  ["liquid", "Liquid"],
  ["incidentalDamage", "Damage is incidental"],
] as const;

function HarmFields({ form: { control }, has }: FieldsProps): ReactNode {
  return (
    <Group legend="Harm">
      <TextField control={control} name="design.damage" label="Damage dice" placeholder="None" />
      {has("reflexDc") && (
        <NumberField
          control={control}
          name="design.reflexDc"
          label="Reflex DC"
          placeholder="No save"
        />
      )}
      {has("onsetRounds") && (
        <NumberField
          control={control}
          name="design.onsetRounds"
          label="Onset in rounds"
          placeholder="At once"
        />
      )}
      {FLAGS.filter(([field]) => has(field)).map(([field, label]) => (
        <Checkbox key={field} control={control} name={`design.${field}`} label={label} />
      ))}
    </Group>
  );
}

function PitFields({ form: { control, setValue }, design }: FieldsProps): ReactNode {
  return (
    <OptionalGroup
      legend="Pit"
      isOn={Boolean(design.pit)}
      onToggle={(isOn) => {
        setValue("design.pit", isOn ? BLANK_PIT : null);
      }}
    >
      <NumberField control={control} name="design.pit.depthFeet" label="Depth in feet" />
      <Checkbox control={control} name="design.pit.spikes" label="Spikes" />
      <Checkbox control={control} name="design.pit.wide" label="Wide" />
    </OptionalGroup>
  );
}

function AttackFields({ form: { control, setValue }, tables, design }: FieldsProps): ReactNode {
  const blank = {
    kind: "MELEE",
    bonus: tables.attackBonus.standard,
    touch: false,
    count: null,
    strengthBonus: 0,
  } as const;
  return (
    <OptionalGroup
      legend="Attack"
      isOn={Boolean(design.attack)}
      onToggle={(isOn) => {
        setValue("design.attack", isOn ? blank : null);
      }}
    >
      <SelectField
        control={control}
        name="design.attack.kind"
        label="Range"
        options={optionsOf(tables.attacks.map(({ kind }) => kind))}
      />
      <NumberField control={control} name="design.attack.bonus" label="Attack bonus" />
      <TextField
        control={control}
        name="design.attack.count"
        label="Attacks"
        placeholder="1, or dice"
      />
      <NumberField
        control={control}
        name="design.attack.strengthBonus"
        label="Strength bonus"
        min={0}
      />
      <Checkbox control={control} name="design.attack.touch" label="Touch" />
    </OptionalGroup>
  );
}

function AlchemyFields({ form: { control, setValue }, design }: FieldsProps): ReactNode {
  return (
    <OptionalGroup
      legend="Alchemical item"
      isOn={Boolean(design.alchemicalItem)}
      onToggle={(isOn) => {
        setValue(
          "design.alchemicalItem",
          isOn ? { name: "Alchemical item", price: "0 gp", mimicsSpellLevel: 0 } : null,
        );
      }}
    >
      <TextField control={control} name="design.alchemicalItem.name" label="Item" required />
      <TextField control={control} name="design.alchemicalItem.price" label="Its price" required />
      <NumberField
        control={control}
        name="design.alchemicalItem.mimicsSpellLevel"
        label="Like a spell of level"
        min={0}
      />
    </OptionalGroup>
  );
}

function BypassFields({ form: { control, setValue }, tables, design }: FieldsProps): ReactNode {
  const rule = tables.bypasses.find(({ kind }) => kind === design.bypass?.kind);
  return (
    <OptionalGroup
      legend="Bypass"
      isOn={Boolean(design.bypass)}
      onToggle={(isOn) => {
        setValue("design.bypass", isOn ? { kind: "LOCK", searchDc: null, disableDc: null } : null);
      }}
    >
      <SelectField
        control={control}
        name="design.bypass.kind"
        label="By means of"
        options={optionsOf(tables.bypasses.map(({ kind }) => kind))}
        onEdit={() => {
          setValue("design.bypass.searchDc", null);
          setValue("design.bypass.disableDc", null);
        }}
      />
      {rule?.searchDc && (
        <NumberField
          control={control}
          name="design.bypass.searchDc"
          label="DC to find it"
          placeholder={String(rule.searchDc)}
        />
      )}
      {rule?.disableDc && (
        <NumberField
          control={control}
          name="design.bypass.disableDc"
          label="DC to pick it"
          placeholder={String(rule.disableDc)}
        />
      )}
    </OptionalGroup>
  );
}

function BuildingFields({ form: { control }, tables, design, has }: FieldsProps): ReactNode {
  const goesBy = (field: "size" | "complexity"): boolean =>
    tables.bySize ? has(field) : Boolean(design[field]);
  return (
    <Fold
      title="Size and building time"
      isInUse={Boolean(design.size ?? design.complexity ?? design.days)}
    >
      {goesBy("size") && (
        <SelectField
          control={control}
          name="design.size"
          label="Size"
          none="As suggested"
          options={optionsOf(Object.values(TrapSize))}
        />
      )}
      {goesBy("complexity") && (
        <SelectField
          control={control}
          name="design.complexity"
          label="Complexity"
          none="As suggested"
          options={optionsOf(Object.values(TrapComplexity))}
        />
      )}
      <NumberField
        control={control}
        name="design.days"
        label="Days of work"
        placeholder="By the table"
        min={1}
      />
    </Fold>
  );
}
