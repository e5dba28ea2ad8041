import type { ReactNode } from "react";
import type { ShopFragment } from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";

export function ShopSign({ shop }: { shop: ShopFragment }): ReactNode {
  if (shop.archived) return <Badge>Removed</Badge>;
  return shop.open ? <Badge tone="good">Open</Badge> : <Badge tone="secret">Closed</Badge>;
}

export function termsOf({ pricePercent, offerPercent, buysMagic, purse }: ShopFragment): string {
  const charges = pricePercent === 100 ? "list prices" : `${pricePercent}% of list prices`;
  const buys = buysMagic ? "equipment and magic" : "equipment";
  const gold = purse ? ` It has ${purse.balance.text} to spend.` : "";
  return `Charges ${charges}, and pays ${offerPercent}% for ${buys}.${gold}`;
}
