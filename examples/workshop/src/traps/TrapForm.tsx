import type { ReactNode } from "react";
import { type Binding, fieldsOf } from "../forms/binding.js";
import {
  Checkbox,
  NumberField,
  OptionalField,
  optionsOf,
  SelectField,
  TextField,
} from "../forms/fields.js";
import { Group, ListGroup, OptionalGroup } from "../forms/groups.js";
import {
  type PitInput,
  type TargetInput,
  type TrapAttackInput,
  type TrapDesignInput,
  TrapKind,
  type TrapSpellInput,
  type TrapTablesQuery,
} from "../generated/graphql.js";

type Props<Value> = Binding<Value> & { tables: TrapTablesQuery["trapTables"] };

export function TrapForm({ tables, ...design }: Props<TrapDesignInput>): ReactNode {
  const field = fieldsOf(design);
  return (
    <>
      <MechanismFields tables={tables} {...design} />
      {design.value.kind !== "MECHANICAL" && (
        <ListGroup noun="Spell" blank={{ name: "", level: 1, casterLevel: 1 }} {...field("spells")}>
          {(spell) => <SpellFields {...spell} />}
        </ListGroup>
      )}
      <HarmFields tables={tables} {...design} />
      <OptionalGroup legend="Pit" blank={{ depthFeet: 20 }} {...field("pit")}>
        {(pit) => <PitFields {...pit} />}
      </OptionalGroup>
      <OptionalGroup
        legend="Attack"
        blank={{ kind: "MELEE", bonus: tables.attackBonus.standard }}
        {...field("attack")}
      >
        {(attack) => <AttackFields tables={tables} {...attack} />}
      </OptionalGroup>
    </>
  );
}

function MechanismFields({ tables, ...design }: Props<TrapDesignInput>): ReactNode {
  const field = fieldsOf(design);
  const isMechanical = design.value.kind === "MECHANICAL";
  const triggers = optionsOf(tables.triggers.map(({ trigger }) => trigger));
  const resets = optionsOf(tables.resets.map(({ reset }) => reset));
  const bypasses = optionsOf(tables.bypasses.map(({ kind }) => kind));
  return (
    <Group legend="Mechanism">
      <TextField label="Name" {...field("name")} />
      <SelectField
        label="Kind"
        options={optionsOf(Object.values(TrapKind))}
        {...field("kind")}
        onChange={(kind) => {
          // What the form would no longer show must not stay in the design.
          const { searchDc, disableDc, spells, ...rest } = design.value;
          design.onChange({ ...rest, kind, spells: kind === "MECHANICAL" ? [] : spells });
        }}
      />
      <SelectField label="Trigger" options={triggers} {...field("trigger")} />
      <SelectField
        label="Reset"
        options={[{ value: null, label: "The usual" }, ...resets]}
        {...field("reset")}
      />
      <SelectField
        label="Bypass"
        options={[{ value: null, label: "None" }, ...bypasses]}
        path={field("bypass").path}
        value={design.value.bypass?.kind}
        onChange={(kind) => {
          field("bypass").onChange(kind && { kind });
        }}
      />
      {isMechanical && (
        <>
          <NumberField
            label="Search DC"
            placeholder={String(tables.searchDc.standard)}
            {...field("searchDc")}
          />
          <NumberField
            label="Disable DC"
            placeholder={String(tables.disableDc.standard)}
            {...field("disableDc")}
          />
        </>
      )}
    </Group>
  );
}

function HarmFields({ tables, ...design }: Props<TrapDesignInput>): ReactNode {
  const field = fieldsOf(design);
  const poisons = tables.poisons.map(({ name }) => ({ value: name, label: name }));
  return (
    <Group legend="Harm">
      <OptionalField label="Damage dice" placeholder="None" {...field("damage")} />
      <NumberField label="Reflex DC" placeholder="No save" {...field("reflexDc")} />
      <SelectField
        label="Poison"
        options={[{ value: null, label: "None" }, ...poisons]}
        {...field("poison")}
      />
      <NumberField label="Onset in rounds" placeholder="At once" {...field("onsetRounds")} />
      <Checkbox label="Multiple targets" {...field("multipleTargets")} />
      <Checkbox label="Never misses" {...field("neverMiss")} />
      <Checkbox label="Gas" {...field("gas")} />
      <Checkbox label="Liquid" {...field("liquid")} />
    </Group>
  );
}

function PitFields(pit: Binding<PitInput>): ReactNode {
  const field = fieldsOf(pit);
  return (
    <>
      <NumberField label="Depth in feet" {...field("depthFeet")} />
      <Checkbox label="Spikes" {...field("spikes")} />
      <Checkbox label="Wide" {...field("wide")} />
    </>
  );
}

function AttackFields({ tables, ...attack }: Props<TrapAttackInput>): ReactNode {
  const field = fieldsOf(attack);
  return (
    <>
      <SelectField
        label="Range"
        options={optionsOf(tables.attacks.map(({ kind }) => kind))}
        {...field("kind")}
      />
      <NumberField label="Attack bonus" {...field("bonus")} />
      <OptionalField label="Attacks" placeholder="1, or dice" {...field("count")} />
      <Checkbox label="Touch" {...field("touch")} />
    </>
  );
}

function SpellFields(spell: Binding<TrapSpellInput>): ReactNode {
  const field = fieldsOf(spell);
  return (
    <>
      <TextField label="Spell" {...field("name")} />
      <NumberField label="Level" {...field("level")} />
      <NumberField label="Caster level" {...field("casterLevel")} />
      <Checkbox label="In the trigger" {...field("inTrigger")} />
      <Checkbox label="Hired caster" {...field("hired")} />
    </>
  );
}

export function TargetFields(target: Binding<TargetInput>): ReactNode {
  const field = fieldsOf(target);
  return (
    <Group legend="Who walks into it">
      <NumberField label="Armor Class" {...field("armorClass")} />
      <NumberField label="Reflex bonus" {...field("reflexBonus")} />
      <NumberField label="Hit points" {...field("hitPoints")} />
    </Group>
  );
}
