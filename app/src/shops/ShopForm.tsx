import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { useNavigate } from "react-router";
import { Action } from "../forms/Action.js";
import { CheckList } from "../forms/CheckList.js";
import { Checkbox, NumberField, TextField } from "../forms/fields.js";
import { optionsOf } from "../forms/options.js";
import { EquipmentCategory, SaveShopDocument, type ShopFragment } from "../generated/graphql.js";
import { useTable } from "../table.js";

type Values = Omit<ShopFragment, "id" | "version" | "open" | "archived" | "purse"> & {
  expectedVersion?: number;
};

const NEW_SHOP: Values = {
  name: "",
  location: null,
  pricePercent: 100,
  offerPercent: 50,
  equipment: [],
  buysMagic: false,
  limitedGold: false,
};

export function NewShop(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const navigate = useNavigate();
  return (
    <Action
      id={`new-shop-${campaignId}`}
      label="Add a shop"
      Icon={Plus}
      className="primary"
      hasPreview={false}
      mutation={SaveShopDocument}
      defaults={NEW_SHOP}
      toInput={(values) => ({ ...values, campaignId })}
      onDone={({ shop }) => shop && void navigate(pathTo(`shops/${shop.id}/stock`))}
    >
      {(control) => <ShopFields control={control} />}
    </Action>
  );
}

export function EditShop({ shop }: { shop: ShopFragment }): ReactNode {
  const { campaignId } = useTable();
  const { id, name, location, pricePercent, offerPercent, equipment, buysMagic, limitedGold } =
    shop;
  const terms = { pricePercent, offerPercent, equipment, buysMagic, limitedGold };
  const defaults: Values = { name, location, ...terms, expectedVersion: shop.version };
  return (
    <Action
      id={`edit-${id}`}
      label="Edit"
      title={`Edit ${name}`}
      submit="Save"
      mutation={SaveShopDocument}
      defaults={defaults}
      toInput={({ expectedVersion }, changed) => ({
        ...changed,
        expectedVersion,
        campaignId,
        shopId: id,
      })}
    >
      {(control) => <ShopFields control={control} />}
    </Action>
  );
}

function ShopFields({ control }: { control: Control<Values> }): ReactNode {
  return (
    <>
      <div className="fields wide">
        <TextField control={control} name="name" label="Name" required />
        <TextField control={control} name="location" label="Where" />
      </div>
      <div className="fields">
        <NumberField
          control={control}
          name="pricePercent"
          label="Charges"
          hint="Percent of a thing's value."
          min={1}
          max={10_000}
          required
        />
        <NumberField
          control={control}
          name="offerPercent"
          label="Pays"
          hint="Percent. Gems and art fetch their whole value."
          min={0}
          max={100}
          required
        />
      </div>
      <CheckList
        control={control}
        name="equipment"
        label="Never runs out of"
        options={optionsOf(Object.values(EquipmentCategory))}
      />
      <div className="fields">
        <Checkbox control={control} name="buysMagic" label="Buys magic" />
        <Checkbox control={control} name="limitedGold" label="Limited gold" />
      </div>
    </>
  );
}
