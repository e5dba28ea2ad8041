import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useAllPages } from "../api/queries.js";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { Fold } from "../forms/Fold.js";
import { Group, ListGroup } from "../forms/groups.js";
import { OptionalGroup } from "../forms/OptionalGroup.js";
import { type Option, optionsOf } from "../forms/options.js";
import {
  type BaseSource,
  Rarity,
  SavedWorkshopsDocument,
  SuggestEquipmentDocument,
  SuggestListedItemsDocument,
} from "../generated/graphql.js";
import { useTools } from "../parts/useTools.js";
import { useTable } from "../table.js";
import { CatalogueField } from "./CatalogueField.js";
import { type FieldsProps, usualName } from "./draft.js";
import { MaterialRows } from "./MaterialRows.js";
import { SpellRows } from "./SpellRows.js";

const SOURCES: Option<BaseSource>[] = [
  { value: "OWNED", label: "Already held" },
  { value: "BOUGHT", label: "Bought" },
  { value: "CRAFTED", label: "Made too" },
];

export function ItemFields({ form, tables }: FieldsProps): ReactNode {
  const { control } = form;
  const design = useWatch({ control, name: "design" });
  return (
    <>
      <BaseFields form={form} tables={tables} />
      <Group legend="What it becomes">
        <TextField
          control={control}
          name="design.name"
          label="Name"
          placeholder={usualName(design)}
          required
        />
        <CatalogueField
          control={control}
          name="design.listedItem"
          label="Listed item"
          placeholder="If it is one"
          search={SuggestListedItemsDocument}
        />
        <NumberField control={control} name="design.quantity" label="Quantity" min={1} />
      </Group>
      <SpellRows form={form} tables={tables} />
      <MaterialRows form={form} tables={tables} />
      <ListGroup
        control={control}
        name="design.ingredients"
        legend="Ingredients"
        noun="ingredient"
        blank={{ name: "", quantity: 1 }}
      >
        {(index) => (
          <>
            <TextField
              control={control}
              name={`design.ingredients.${index}.name`}
              label="Ingredient"
              placeholder="A troll's heart"
              required
            />
            <NumberField
              control={control}
              name={`design.ingredients.${index}.quantity`}
              label="How many"
              min={1}
            />
          </>
        )}
      </ListGroup>
      <WorkshopFields form={form} />
      <Fold
        title="Rarity, attunement and recharge"
        isInUse={design.listedRarity !== null || design.requiresAttunement !== null}
      >
        <SelectField
          control={control}
          name="design.listedRarity"
          label="Rarity"
          none="The usual"
          options={optionsOf(Object.values(Rarity))}
        />
        <SelectField
          control={control}
          name="design.requiresAttunement"
          label="Attunement"
          none="The usual"
          options={[
            { value: true, label: "Needed" },
            { value: false, label: "Not needed" },
          ]}
        />
        <TextField control={control} name="design.rechargesAt" label="Recharges at" required />
      </Fold>
    </>
  );
}

function BaseFields({ form, tables }: FieldsProps): ReactNode {
  const { control } = form;
  const base = useWatch({ control, name: "design.base" });
  const tools = useTools();

  return (
    <>
      <Group legend="What it is made from">
        <CatalogueField
          control={control}
          name="design.base.name"
          label="Object"
          placeholder="Longsword"
          required
          search={SuggestEquipmentDocument}
        />
        <SelectField
          control={control}
          name="design.base.kind"
          label="Kind"
          none="Look it up"
          options={optionsOf(tables.baseKinds.map(({ kind }) => kind))}
        />
        <SelectField control={control} name="design.base.source" label="Source" options={SOURCES} />
      </Group>
      <Fold
        title="Its price, tool and suitability"
        isInUse={Boolean(base.price ?? base.tool ?? base.suited)}
      >
        <TextField
          control={control}
          name="design.base.price"
          label="List price"
          placeholder="Look it up"
        />
        <SelectField
          control={control}
          name="design.base.tool"
          label="Tool"
          none="The usual"
          options={tools.options}
        />
        <Checkbox control={control} name="design.base.suited" label="Especially suited" />
      </Fold>
    </>
  );
}

function WorkshopFields({ form: { control, setValue } }: Pick<FieldsProps, "form">): ReactNode {
  const { campaignId } = useTable();
  const [workshop, saved] = useWatch({
    control,
    name: ["design.workshop", "design.savedWorkshop"],
  });
  const workshops = useAllPages(
    SavedWorkshopsDocument,
    { campaignId },
    (data) => data.campaign?.workshops,
  );
  const names = new Set([...workshops.map(({ name }) => name), ...(saved ? [saved] : [])]);
  return (
    <>
      {names.size > 0 && (
        <SelectField
          control={control}
          name="design.savedWorkshop"
          label="Workshop"
          none="None"
          options={[...names].map((name) => ({ value: name, label: name }))}
          onEdit={() => {
            setValue("design.workshop", null);
          }}
        />
      )}
      {saved === null && (
        <OptionalGroup
          legend="A forge or place of its own"
          isOn={workshop !== null}
          onToggle={(isOn) => {
            setValue(
              "design.workshop",
              isOn ? { name: null, costPercent: 100, timePercent: 100 } : null,
            );
          }}
        >
          <TextField control={control} name="design.workshop.name" label="Place" />
          <NumberField
            control={control}
            name="design.workshop.costPercent"
            label="Gold, in %"
            min={0}
          />
          <NumberField
            control={control}
            name="design.workshop.timePercent"
            label="Days, in %"
            min={0}
          />
        </OptionalGroup>
      )}
    </>
  );
}
