import { Store } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Route, Routes } from "react-router";
import { usePages } from "../api/queries.js";
import { type ShopFragment, ShopsDocument } from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Page } from "../parts/Page.js";
import { useTable } from "../table.js";
import { Shop } from "./Shop.js";
import { NewShop } from "./ShopForm.js";
import "./shops.css";
import { ShopSign, termsOf } from "./sign.js";

export default function Shops(): ReactNode {
  return (
    <Routes>
      <Route path=":shopId/*" element={<Shop />} />
      <Route index element={<Street />} />
    </Routes>
  );
}

function Street(): ReactNode {
  const { campaignId, isGm, canManage } = useTable();
  const inUse = usePages(
    ShopsDocument,
    { campaignId, archived: false },
    (data) => data.campaign?.shops,
  );
  const removed = usePages(
    ShopsDocument,
    { campaignId, archived: true },
    (data) => data.campaign?.shops,
  );
  return (
    <Page title="Shops" actions={canManage && <NewShop />}>
      <Paged
        pages={inUse}
        empty={
          <Empty title={isGm ? "No shops yet" : "No shop is open"} Icon={Store}>
            <p>
              {isGm
                ? "Stock a shop and open it, and the players buy and sell there by themselves."
                : "When the GM opens one, you can buy and sell there."}
            </p>
          </Empty>
        }
      >
        {(shops) => <Fronts shops={shops} />}
      </Paged>
      {Boolean(removed.data?.length) && (
        <details>
          <summary>Removed shops</summary>
          <Paged pages={removed} empty={null}>
            {(shops) => <Fronts shops={shops} />}
          </Paged>
        </details>
      )}
    </Page>
  );
}

function Fronts({ shops }: { shops: ShopFragment[] }): ReactNode {
  const { pathTo } = useTable();
  return (
    <div className="grid">
      {shops.map((shop) => (
        <article
          key={shop.id}
          className="card linked stack shopfront"
          data-open={shop.open}
          aria-label={shop.name}
        >
          <div className="line">
            <div>
              <h2>
                <Link to={pathTo(`shops/${shop.id}`)}>{shop.name}</Link>
              </h2>
              {shop.location && <p className="hint">{shop.location}</p>}
            </div>
            <ShopSign shop={shop} />
          </div>
          <p>{termsOf(shop)}</p>
        </article>
      ))}
    </div>
  );
}
