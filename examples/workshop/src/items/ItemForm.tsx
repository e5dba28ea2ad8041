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
import { Group, ListGroup } from "../forms/groups.js";
import {
  type BaseItemInput,
  BaseSource,
  type ItemDesignInput,
  type ItemSpellInput,
  type ItemTablesQuery,
  type MaterialInput,
  MaterialOrigin,
  SearchEquipmentDocument,
  SearchMagicItemsDocument,
  SearchSpellsDocument,
  SpellCopy,
} from "../generated/graphql.js";
import { capitalised } from "../words.js";
import { SearchField } from "./SearchField.js";

type Props<Value> = Binding<Value> & { tables: ItemTablesQuery };

export function ItemForm({ tables, ...design }: Props<ItemDesignInput>): ReactNode {
  const field = fieldsOf(design);
  const { spells = [], materials = [] } = design.value;
  const unused = tables.materials.find(({ material }) =>
    materials.every((row) => row.material !== material),
  );
  return (
    <>
      <Group legend="Item">
        <TextField label="Name" {...field("name")} />
        <SearchField
          label="Listed item, if it is one"
          search={SearchMagicItemsDocument}
          {...field("listedItem")}
          onChange={(name) => {
            field("listedItem").onChange(name.trim() ? name : null);
          }}
        />
        <NumberField label="Quantity" {...field("quantity")} />
      </Group>
      <BaseFields tables={tables} {...field("base")} />
      <ListGroup
        noun="Spell"
        blank={{ name: "", usage: "SINGLE_USE", copy: "KNOWN" }}
        {...field("spells")}
      >
        {(spell) => <SpellFields tables={tables} {...spell} />}
      </ListGroup>
      {spells.some(({ usage }) => usage === "CHARGES") && (
        <SelectField
          label="Charges"
          options={tables.chargePools.map(({ pool, size, rechargeDice }) => ({
            value: pool,
            label: `${size}, regaining ${rechargeDice}`,
          }))}
          {...field("chargePool")}
        />
      )}
      <ListGroup
        noun="Material"
        blank={{ material: unused?.material ?? "GOLD", origin: "ORDINARY" }}
        {...field("materials")}
      >
        {(material) => <MaterialFields tables={tables} {...material} />}
      </ListGroup>
    </>
  );
}

function BaseFields({ tables, ...base }: Props<BaseItemInput>): ReactNode {
  const field = fieldsOf(base);
  const kinds = optionsOf(tables.baseKinds.map(({ kind }) => kind));
  return (
    <Group legend="Base">
      <SearchField label="Object" search={SearchEquipmentDocument} {...field("name")} />
      <SelectField
        label="Kind"
        options={[{ value: null, label: "Look it up" }, ...kinds]}
        {...field("kind")}
      />
      <SelectField
        label="Tool"
        options={[{ value: null, label: "The usual" }, ...tables.tools]}
        {...field("tool")}
      />
      <SelectField
        label="Source"
        options={optionsOf(Object.values(BaseSource))}
        {...field("source")}
      />
      <OptionalField label="Price" placeholder="Look it up" {...field("price")} />
      <Checkbox label="Especially suited" {...field("suited")} />
    </Group>
  );
}

function SpellFields({ tables, ...spell }: Props<ItemSpellInput>): ReactNode {
  const field = fieldsOf(spell);
  const { usage, copy } = spell.value;
  return (
    <>
      <SearchField label="Spell" search={SearchSpellsDocument} {...field("name")} />
      <SelectField
        label="Usage"
        options={tables.usages.map(({ usage, name }) => ({
          value: usage,
          label: capitalised(name),
        }))}
        {...field("usage")}
        onChange={(usage) => {
          spell.onChange({ ...spell.value, usage, uses: null });
        }}
      />
      {usage === "LIMITED" && <NumberField label="Uses" {...field("uses")} />}
      <SelectField
        label="Copy"
        options={optionsOf(Object.values(SpellCopy))}
        {...field("copy")}
        onChange={(copy) => {
          spell.onChange({ ...spell.value, copy, copyCost: null });
        }}
      />
      {copy === "SCROLL" && <OptionalField label="Scroll's price" {...field("copyCost")} />}
    </>
  );
}

function MaterialFields({ tables, ...row }: Props<MaterialInput>): ReactNode {
  const field = fieldsOf(row);
  const rule = tables.materials.find(({ material }) => material === row.value.material);
  const choice = rule?.effects.find((effect) => effect.choice)?.choice;
  return (
    <>
      <SelectField
        label="Material"
        options={tables.materials.map(({ material, name }) => ({
          value: material,
          label: capitalised(name),
        }))}
        {...field("material")}
        onChange={(material) => {
          row.onChange({ material, origin: "ORDINARY" });
        }}
      />
      <OptionalField label="Amount" placeholder="The least" {...field("amount")} />
      {rule?.origin && (
        <SelectField
          label="Origin"
          options={optionsOf(Object.values(MaterialOrigin))}
          {...field("origin")}
        />
      )}
      {choice && <OptionalField label={capitalised(choice)} {...field("choice")} />}
      <p className="hint">{rule?.effects[0]?.text}</p>
    </>
  );
}
