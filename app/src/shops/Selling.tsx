import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { NumberField } from "../forms/fields.js";
import {
  ForSaleDocument,
  type MoneyFragment,
  type SaleableFragment,
  SellToShopDocument,
  type ShopFragment,
} from "../generated/graphql.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { type Owner, useTable } from "../table.js";

/** The customer's things, each with what the shop would pay for it. */
export function Selling({ shop, customer }: { shop: ShopFragment; customer: Owner }): ReactNode {
  const isParty = customer.id === useTable().campaignId;
  const pages = usePages(
    ForSaleDocument,
    { ownerId: customer.id, shopId: shop.id, isParty },
    (data) => (data.character ?? data.campaign)?.things,
  );
  return (
    <Section title="It would pay">
      <Paged pages={pages} empty={<p className="hint">{customer.name} has nothing to sell.</p>}>
        {(things) => (
          <ul className="rows shelf" tabIndex={things.some(({ offer }) => offer) ? undefined : 0}>
            {things.map((thing) => (
              <li key={thing.id} aria-label={thing.name}>
                <strong>
                  {thing.name}
                  {thing.quantity > 1 && ` × ${thing.quantity.toLocaleString("en")}`}
                </strong>
                {thing.offer ? (
                  <>
                    <span className="gold">{thing.offer.text}</span>
                    <Sell shopId={shop.id} thing={thing} offer={thing.offer} />
                  </>
                ) : (
                  <small>It won't buy this</small>
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Sell(props: { shopId: string; thing: SaleableFragment; offer: MoneyFragment }): ReactNode {
  const { shopId, thing, offer } = props;
  return (
    <Action
      id={`sell-${shopId}-${thing.id}`}
      label="Sell"
      title={`Sell ${thing.name}`}
      className="small"
      mutation={SellToShopDocument}
      defaults={{ quantity: thing.quantity }}
      toInput={({ quantity }) => ({
        shopId,
        itemId: thing.id,
        quantity,
        // An offer that falls before the sale arrives refuses it.
        minPrice: `${Math.floor((offer.cp * quantity) / thing.quantity)} cp`,
      })}
    >
      {(control) =>
        thing.quantity > 1 && (
          <NumberField
            control={control}
            name="quantity"
            label="How many"
            min={1}
            max={thing.quantity}
            required
          />
        )
      }
    </Action>
  );
}
