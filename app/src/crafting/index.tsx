import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { Page, Tabs } from "../parts/Page.js";
import { ITEM_RULESETS } from "../rules/rulesets.js";
import { useTable } from "../table.js";
import { Commissions } from "./Commissions.js";
import { ItemDesigner } from "./ItemDesigner.js";
import { Recipes } from "./Recipes.js";
import { Suggestions } from "./Suggestions.js";

export default function Crafting(): ReactNode {
  const { campaign, pathTo } = useTable();
  const tabs = [
    { to: pathTo("crafting"), label: "Ideas" },
    { to: pathTo("crafting/design"), label: "Design" },
    { to: pathTo("crafting/recipes"), label: "Recipes" },
    { to: pathTo("crafting/commissions"), label: "Commissions" },
  ];
  return (
    <Page title="Craft" lead={`Priced by ${ITEM_RULESETS[campaign.houseRules.itemRuleset]}.`}>
      <Tabs label="Crafting" tabs={tabs} />
      <Routes>
        <Route path="design" element={<ItemDesigner />} />
        <Route path="recipes" element={<Recipes />} />
        <Route path="commissions" element={<Commissions />} />
        <Route path="*" element={<Suggestions />} />
      </Routes>
    </Page>
  );
}
