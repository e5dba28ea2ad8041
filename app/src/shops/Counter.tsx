import type { ReactNode } from "react";
import { named } from "../forms/options.js";
import type { ShopFragment } from "../generated/graphql.js";
import { Choice } from "../parts/filters.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { Selling } from "./Selling.js";
import { Wares } from "./Wares.js";

/** Where one customer buys and sells. Someone who acts for nobody only looks. */
export function Counter({ shop }: { shop: ShopFragment }): ReactNode {
  const { ownCharacters, party, canPlay } = useTable();
  const [chosenId, choose] = useParam("for");
  // A player who may not draw on the party's gold and things can still ask the GM.
  const customers = canPlay && !shop.archived ? [...ownCharacters, party] : [];
  const customer = customers.find(({ id }) => id === chosenId) ?? customers[0];
  return (
    <>
      {customer && (
        <div className="customer">
          <Choice
            label="Shopping for"
            value={customer.id}
            onChange={choose}
            options={named(customers)}
          />
          <p className="gold" role="status">
            {customer.purse.balance.text}
          </p>
        </div>
      )}
      <div className="columns">
        <Wares shop={shop} customer={customer} />
        {customer && <Selling key={customer.id} shop={shop} customer={customer} />}
      </div>
    </>
  );
}
