import { PackageOpen, Search } from "lucide-react";
import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { usePages } from "../api/queries.js";
import { optionsOf } from "../forms/options.js";
import { useSettled } from "../forms/useSettled.js";
import { AllThingsDocument, Rarity, StashedThingsDocument } from "../generated/graphql.js";
import { Ledger } from "../gold/Ledger.js";
import { PurseCard } from "../gold/PurseCard.js";
import { SplitGold } from "../gold/SplitGold.js";
import { StandingOrders } from "../gold/StandingOrders.js";
import { Empty } from "../parts/Empty.js";
import { Choice, Filter } from "../parts/filters.js";
import { Page, Section, Tabs } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { ImportLoot } from "../spreadsheets/imports.js";
import { useTable } from "../table.js";
import { Acquire } from "../things/Acquire.js";
import { ThingList } from "../things/ThingList.js";

export default function Treasury(): ReactNode {
  const { pathTo, party } = useTable();
  return (
    <Page title="Loot" lead="What the party holds in common." actions={<SplitGold />}>
      <Tabs
        label="Loot"
        tabs={[
          { to: pathTo("loot"), label: "Stash" },
          { to: pathTo("loot/ledger"), label: "Ledger" },
          { to: pathTo("loot/orders"), label: "Standing orders" },
          { to: pathTo("loot/find"), label: "Who has what" },
        ]}
      />
      <Routes>
        <Route path="ledger" element={<Ledger owner={party} />} />
        <Route path="orders" element={<StandingOrders />} />
        <Route path="find" element={<WhoHasWhat />} />
        <Route path="*" element={<Stash />} />
      </Routes>
    </Page>
  );
}

function Stash(): ReactNode {
  const { campaignId, party } = useTable();
  const pages = usePages(StashedThingsDocument, { campaignId }, (data) => data.campaign?.stash);
  return (
    <div className="columns aside-first">
      <PurseCard title="Treasury" owner={party} />
      <Section
        title="Stash"
        actions={
          <>
            <Acquire ownerId={campaignId} />
            <ImportLoot owner={party} />
          </>
        }
      >
        <ThingList
          pages={pages}
          empty={
            <Empty title="The stash is empty" Icon={PackageOpen}>
              <p>Loot waits here until it is handed out. Anyone can give things to the party.</p>
            </Empty>
          }
        />
      </Section>
    </div>
  );
}

function WhoHasWhat(): ReactNode {
  const { campaignId } = useTable();
  const [name, setName] = useParam("name");
  const [rarity, setRarity] = useParam("rarity");
  const rarities = Object.values(Rarity);
  const [filter] = useSettled({
    name: name.trim() || null,
    rarity: rarities.find((each) => each === rarity),
  });
  const pages = usePages(AllThingsDocument, { campaignId, filter }, (data) => data.campaign?.items);
  return (
    <Section title="Everything held">
      <div className="fields">
        <Filter label="Name" value={name} onChange={setName} />
        <Choice
          label="Rarity"
          value={rarity}
          onChange={setRarity}
          options={[{ value: "", label: "Any" }, ...optionsOf(rarities)]}
        />
      </div>
      <ThingList
        pages={pages}
        showsOwner
        empty={<Empty title="Nobody has such a thing" Icon={Search} />}
      />
    </Section>
  );
}
