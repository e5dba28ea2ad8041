import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField } from "../forms/fields.js";
import { NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import { useSettled } from "../forms/useSettled.js";
import {
  BuyFromShopDocument,
  type ShopFragment,
  type WareFragment,
  WaresDocument,
} from "../generated/graphql.js";
import { RarityBadge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Filter } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { type Owner, useTable } from "../table.js";

export function Wares({ shop, customer }: { shop: ShopFragment; customer?: Owner }): ReactNode {
  const [search, setSearch] = useParam("name");
  const [name] = useSettled(search.trim() || null);
  const pages = usePages(WaresDocument, { id: shop.id, name }, (data) => data.shop?.wares);
  return (
    <Section title="For sale">
      <Filter label="Find" value={search} onChange={setSearch} />
      <Paged
        pages={pages}
        empty={
          <Empty title={name ? "It sells no such thing" : "The shelves are bare"} Icon={Search} />
        }
      >
        {(wares) => (
          <ul className="rows shelf" tabIndex={customer ? undefined : 0}>
            {wares.map((ware) => (
              <li key={ware.item?.id ?? ware.name} aria-label={ware.name}>
                <div>
                  <strong>{ware.name}</strong>
                  {ware.item && <Facts item={ware.item} />}
                </div>
                <span className="gold">{ware.price.text}</span>
                {customer && <Buy shopId={shop.id} ware={ware} customer={customer} />}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Facts({ item }: { item: NonNullable<WareFragment["item"]> }): ReactNode {
  const { quantity, rarity, notes, uses } = item;
  const facts = [
    `${quantity.toLocaleString("en")} in stock`,
    ...uses.map(({ spell, remaining, max }) => `${spell ?? "Charges"}: ${remaining} of ${max}`),
    notes,
  ];
  return (
    <div className="chips">
      {rarity && rarity !== "MUNDANE" && <RarityBadge rarity={rarity} />}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </div>
  );
}

function Buy(props: { shopId: string; ware: WareFragment; customer: Owner }): ReactNode {
  const { shopId, ware, customer } = props;
  const { name, item, price } = ware;
  const { owners, handles } = useTable();
  const otherPayers = owners.filter(({ id }) => id !== customer.id && handles(id));
  return (
    <Action
      id={`buy-${shopId}-${item?.id ?? name}`}
      label="Buy"
      title={`Buy ${name}`}
      className="small"
      mutation={BuyFromShopDocument}
      defaults={{ quantity: 1, payerId: NO_TEXT }}
      toInput={(values) => ({
        ...values,
        ...(item ? { itemId: item.id } : { name }),
        shopId,
        ownerId: customer.id,
        // A price that rises before the purchase arrives refuses it.
        maxCost: `${price.cp * values.quantity} cp`,
      })}
    >
      {(control) => (
        <div className="fields">
          <NumberField
            control={control}
            name="quantity"
            label="How many"
            hint={`${price.text} each.`}
            min={1}
            max={item?.quantity}
            required
          />
          {otherPayers.length > 0 && (
            <SelectField
              control={control}
              name="payerId"
              label="Paid by"
              none={customer.name}
              options={named(otherPayers)}
            />
          )}
        </div>
      )}
    </Action>
  );
}
