import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { Group, ListGroup } from "../forms/groups.js";
import { OptionalGroup } from "../forms/OptionalGroup.js";
import { optionsOf } from "../forms/options.js";
import { Ability, PoisonEffectKind } from "../generated/graphql.js";
import { inWords } from "../words.js";
import type { FieldsProps } from "./draft.js";

const BLANK_EFFECT = { kind: "ABILITY_DAMAGE", dice: "1d4", ability: "CONSTITUTION" } as const;

/** Which of an effect's two details each kind has. */
const DETAILS: Record<PoisonEffectKind, ("dice" | "ability")[]> = {
  HIT_POINTS: ["dice"],
  ABILITY_DAMAGE: ["dice", "ability"],
  ABILITY_DRAIN: ["dice", "ability"],
  ABILITY_TO_ZERO: ["ability"],
  UNCONSCIOUSNESS: [],
  PARALYSIS: [],
};

/** Only the poisons that this trap can deliver are offered. */
export function PoisonFields({ form, tables, design }: FieldsProps): ReactNode {
  const { control, getValues, setValue, reset } = form;
  const deliveries = design.gas ? tables.gasDeliveries : tables.poisonDeliveries;
  const chosen = tables.poisons.find(({ name }) => name === design.poison);
  const options = tables.poisons
    .filter(({ delivery }) => deliveries.includes(delivery))
    .map(({ name, delivery }) => ({
      value: name,
      label: `${name} (${inWords(delivery).toLowerCase()})`,
    }));
  // A published design may spell its poison as another book does.
  if (design.poison && !chosen) options.unshift({ value: design.poison, label: design.poison });

  function fitToGas(): void {
    if (!getValues("design.gas")) return;
    if (chosen && !tables.gasDeliveries.includes(chosen.delivery)) setValue("design.poison", null);
    const [delivery] = tables.gasDeliveries;
    if (design.customPoison && delivery) setValue("design.customPoison.delivery", delivery);
  }

  function toggleHomeMade(isOn: boolean): void {
    const [delivery = "CONTACT"] = deliveries;
    const blank = {
      name: "Home-made poison",
      delivery,
      saveDc: 13,
      price: "100 gp",
      initial: [BLANK_EFFECT],
      secondary: [],
    };
    reset({
      ...getValues(),
      design: { ...design, poison: null, customPoison: isOn ? blank : null },
    });
  }

  return (
    <>
      <Group legend="Poison">
        {!design.customPoison && (
          <SelectField
            control={control}
            name="design.poison"
            label="Poison"
            none="None"
            options={options}
            hint={chosen && `DC ${chosen.saveDc}, ${chosen.effects}. ${chosen.price.text} a dose.`}
          />
        )}
        <Checkbox control={control} name="design.gas" label="Released as a gas" onEdit={fitToGas} />
      </Group>
      <OptionalGroup
        legend="Home-made poison"
        isOn={Boolean(design.customPoison)}
        onToggle={toggleHomeMade}
      >
        <TextField control={control} name="design.customPoison.name" label="Its name" required />
        <SelectField
          control={control}
          name="design.customPoison.delivery"
          label="Delivery"
          options={optionsOf(deliveries)}
        />
        <NumberField control={control} name="design.customPoison.saveDc" label="Save DC" />
        <TextField
          control={control}
          name="design.customPoison.price"
          label="Price of a dose"
          required
        />
        <div className="whole-row stack">
          {(["initial", "secondary"] as const).map((stage) => (
            <ListGroup
              key={stage}
              control={control}
              name={`design.customPoison.${stage}`}
              legend={`${inWords(stage)} effects`}
              noun={`${stage} effect`}
              blank={BLANK_EFFECT}
            >
              {(index) => (
                <EffectFields form={form} row={`design.customPoison.${stage}.${index}`} />
              )}
            </ListGroup>
          ))}
        </div>
      </OptionalGroup>
    </>
  );
}

type Row = `design.customPoison.${"initial" | "secondary"}.${number}`;

function EffectFields({ form, row }: Pick<FieldsProps, "form"> & { row: Row }): ReactNode {
  const { control, getValues, setValue } = form;
  const kind = useWatch({ control, name: `${row}.kind` });
  const details = kind ? DETAILS[kind] : [];

  function fitToKind(): void {
    const effect = getValues(row);
    if (!effect) return;
    const needs = DETAILS[effect.kind];
    setValue(`${row}.dice`, needs.includes("dice") ? (effect.dice ?? BLANK_EFFECT.dice) : null);
    setValue(
      `${row}.ability`,
      needs.includes("ability") ? (effect.ability ?? BLANK_EFFECT.ability) : null,
    );
  }

  return (
    <>
      <SelectField
        control={control}
        name={`${row}.kind`}
        label="Effect"
        options={optionsOf(Object.values(PoisonEffectKind))}
        onEdit={fitToKind}
      />
      {details.includes("dice") && (
        <TextField control={control} name={`${row}.dice`} label="Dice" />
      )}
      {details.includes("ability") && (
        <SelectField
          control={control}
          name={`${row}.ability`}
          label="Ability"
          options={optionsOf(Object.values(Ability))}
        />
      )}
    </>
  );
}
