import { DoorClosed, DoorOpen, PackageOpen, Store } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Route, Routes, useParams } from "react-router";
import { useApi, usePages } from "../api/queries.js";
import { QuickAction } from "../forms/Action.js";
import {
  SaveShopDocument,
  ShopDocument,
  type ShopFragment,
  ShopStockDocument,
} from "../generated/graphql.js";
import { PurseCard } from "../gold/PurseCard.js";
import { Empty } from "../parts/Empty.js";
import { Loaded } from "../parts/Loaded.js";
import { Page, Section, Tabs } from "../parts/Page.js";
import { ImportLoot } from "../spreadsheets/imports.js";
import { useTable } from "../table.js";
import { Acquire } from "../things/Acquire.js";
import { ThingList } from "../things/ThingList.js";
import { Counter } from "./Counter.js";
import { EditShop } from "./ShopForm.js";
import { ShopSign, termsOf } from "./sign.js";

export function Shop(): ReactNode {
  const { shopId = "" } = useParams();
  const { pathTo } = useTable();
  const query = useApi(ShopDocument, { id: shopId });
  return (
    <Loaded query={query}>
      {({ shop }) =>
        shop ? (
          <ShopPage shop={shop} />
        ) : (
          <Page title="Closed">
            <Empty title="This shop isn't open" Icon={Store}>
              <Link to={pathTo("shops")}>See which are</Link>
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}

function ShopPage({ shop }: { shop: ShopFragment }): ReactNode {
  const { isGm, canManage, pathTo } = useTable();
  const base = pathTo(`shops/${shop.id}`);
  const lead = (
    <>
      {isGm && <ShopSign shop={shop} />} {shop.location && `${shop.location} · `}
      {termsOf(shop)}
    </>
  );
  return (
    <Page title={shop.name} lead={lead} actions={canManage && <Shopkeeping shop={shop} />}>
      {isGm && (
        <Tabs
          label={shop.name}
          tabs={[
            { to: base, label: "Counter" },
            { to: `${base}/stock`, label: "Stock" },
          ]}
        />
      )}
      <Routes>
        {isGm && <Route path="stock" element={<Stock shop={shop} />} />}
        <Route path="*" element={<Counter shop={shop} />} />
      </Routes>
    </Page>
  );
}

function Shopkeeping({ shop }: { shop: ShopFragment }): ReactNode {
  const { id: shopId, name, open, archived } = shop;
  const which = { campaignId: useTable().campaignId, shopId };
  return (
    <>
      {!archived && (
        <>
          <QuickAction
            label={open ? "Close it" : "Open it"}
            title={`${open ? "Close" : "Open"} ${name}`}
            Icon={open ? DoorClosed : DoorOpen}
            className={open ? undefined : "primary"}
            mutation={SaveShopDocument}
            input={{ ...which, open: !open }}
          />
          <EditShop shop={shop} />
        </>
      )}
      <QuickAction
        label={archived ? "Bring back" : "Remove"}
        title={`${archived ? "Bring back" : "Remove"} ${name}`}
        className="quiet"
        mutation={SaveShopDocument}
        input={{ ...which, archived: !archived }}
      />
    </>
  );
}

function Stock({ shop }: { shop: ShopFragment }): ReactNode {
  const { id, name, purse, archived } = shop;
  const pages = usePages(ShopStockDocument, { id }, (data) => data.shop?.stock);
  return (
    <div className={purse ? "columns with-aside" : undefined}>
      <Section
        title="Stock"
        lead="What has no value, or is unidentified, stays off the shelves."
        actions={
          !archived && (
            <>
              <Acquire ownerId={id} isShop />
              <ImportLoot owner={shop} />
            </>
          )
        }
      >
        <ThingList
          pages={pages}
          empty={
            <Empty title="Nothing in stock" Icon={PackageOpen}>
              <p>Add things by hand or from a spreadsheet. What players sell comes here too.</p>
            </Empty>
          }
        />
      </Section>
      {purse && <PurseCard title="Till" owner={{ id, name, purse }} />}
    </div>
  );
}
