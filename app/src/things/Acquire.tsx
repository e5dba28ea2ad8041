import { Gift, ShoppingBasket } from "lucide-react";
import type { ReactNode } from "react";
import { type Control, useWatch } from "react-hook-form";
import { useAllPages, useApi } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { named, optionsOf } from "../forms/options.js";
import { SuggestField } from "../forms/SuggestField.js";
import { useSettled } from "../forms/useSettled.js";
import {
  BuyItemDocument,
  CatalogueDocument,
  GrantItemDocument,
  type ItemDesignInput,
  MaterialNamesDocument,
  MaterialOrigin,
  type NewItemInput,
  RecipeDesignsDocument,
} from "../generated/graphql.js";
import { useTable } from "../table.js";
import { inWords } from "../words.js";
import { SecretFields } from "./Secrets.js";

interface Values {
  ownerId: string;
  /** The design is JSON, as the value of a choice among the recipes. */
  item: Omit<NewItemInput, "design"> & { design: string | null };
  price: string | null;
  payerId: string | null;
  memo: string | null;
}

/** The two ways that a thing comes in from outside: shopping, and loot, which a player asks the GM for. */
export function Acquire({ ownerId, isShop }: { ownerId: string; isShop?: boolean }): ReactNode {
  const { handles, owners, party } = useTable();
  const defaults: Values = {
    ownerId,
    item: { name: "", quantity: 1, materialOrigin: "ORDINARY", design: null },
    price: NO_TEXT,
    payerId: NO_TEXT,
    memo: NO_TEXT,
  };
  if (!handles(ownerId)) return null;
  return (
    <>
      {!isShop && (
        <Action
          id={`buy-${ownerId}`}
          label="Buy"
          title="Go shopping"
          Icon={ShoppingBasket}
          className="small"
          mutation={BuyItemDocument}
          defaults={defaults}
          toInput={(values) => ({ ...values, item: itemOf(values) })}
        >
          {(control) => (
            <NewThingFields control={control}>
              <TextField
                control={control}
                name="price"
                label="Price for the lot"
                placeholder="The list price"
              />
              <SelectField
                control={control}
                name="payerId"
                label="Paid by"
                none="Its owner"
                options={named(owners.filter(({ id }) => handles(id) || id === party.id))}
              />
            </NewThingFields>
          )}
        </Action>
      )}
      <Action
        id={`loot-${ownerId}`}
        label={isShop ? "Add stock" : "Add loot"}
        Icon={Gift}
        className="small"
        mutation={GrantItemDocument}
        defaults={defaults}
        toInput={(values) => ({
          ownerId: values.ownerId,
          memo: values.memo,
          item: itemOf(values),
        })}
      >
        {(control) => <NewThingFields control={control} isShop={isShop} />}
      </Action>
    </>
  );
}

function itemOf({ item }: Values): NewItemInput {
  return { ...item, design: item.design ? (JSON.parse(item.design) as ItemDesignInput) : null };
}

function NewThingFields(props: {
  control: Control<Values>;
  isShop?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { control, isShop, children } = props;
  const { campaignId, isGm, owners, handles } = useTable();
  const [name] = useSettled(useWatch({ control, name: "item.name" }).trim());
  const found = useApi(CatalogueDocument, name ? { campaignId, name } : null).data;
  const suggestions = [
    ...(found?.equipment.nodes ?? []).map(({ name, price }) => ({ name, detail: price?.text })),
    ...(found?.magicItems.nodes ?? []).map(({ name, rarity }) => ({
      name,
      detail: rarity && inWords(rarity),
    })),
  ];
  return (
    <>
      <SuggestField
        control={control}
        name="item.name"
        label="What"
        hint="A name from the catalogues brings its price and powers. Any other is fine."
        suggestions={[
          ...new Map(suggestions.toReversed().map((each) => [each.name, each])).values(),
        ].reverse()}
        required
      />
      <div className="fields wide">
        <NumberField control={control} name="item.quantity" label="How many" min={1} required />
        {!isShop && (
          <SelectField
            control={control}
            name="ownerId"
            label="For"
            options={named(owners.filter(({ id }) => handles(id)))}
          />
        )}
        {children}
      </div>
      <details>
        <summary>A value, a scroll, a material or a design</summary>
        <RareFields control={control} />
      </details>
      {isGm && (
        <details>
          <summary>Unidentified, cursed or with secret notes</summary>
          <div className="stack">
            <SecretFields control={control} prefix="item." disguise="optional" />
          </div>
        </details>
      )}
      <MemoField control={control} />
    </>
  );
}

function RareFields({ control }: { control: Control<Values> }): ReactNode {
  const { campaignId, isGm } = useTable();
  const materials = useApi(MaterialNamesDocument, {}, { isFixed: true }).data?.materials ?? [];
  const recipes = useAllPages(
    RecipeDesignsDocument,
    { campaignId },
    (data) => data.campaign?.recipes,
  );
  return (
    <div className="fields wide">
      <TextField control={control} name="item.value" label="Value of one" />
      <TextField control={control} name="item.notes" label="Notes on it" />
      <SelectField
        control={control}
        name="item.material"
        label="Crafting material"
        none="None"
        options={materials.map(({ material, name }) => ({ value: material, label: name }))}
      />
      {isGm && (
        <>
          <SelectField
            control={control}
            name="item.materialOrigin"
            label="The material's origin"
            options={optionsOf(Object.values(MaterialOrigin))}
          />
          <TextField
            control={control}
            name="item.scrollOf"
            label="A scroll of"
            placeholder="Fireball"
          />
          <TextField
            control={control}
            name="item.listedItem"
            label="Is really a"
            placeholder="Flame Tongue"
          />
          <TextField control={control} name="item.suitedFor" label="A suited base for" />
          <SelectField
            control={control}
            name="item.design"
            label="Made to the recipe"
            none="None"
            options={recipes.map(({ name, designJson }) => ({
              value: JSON.stringify(designJson),
              label: name,
            }))}
          />
        </>
      )}
    </div>
  );
}
