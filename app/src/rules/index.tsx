import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { Page, Tabs } from "../parts/Page.js";
import { useTable } from "../table.js";
import { HouseRules } from "./HouseRules.js";
import { OwnItems } from "./OwnItems.js";
import { OwnSpells } from "./OwnSpells.js";
import { Prices } from "./Prices.js";
import { Reference } from "./Reference.js";
import "./rules.css";
import { Workshops } from "./Workshops.js";

export default function Rules(): ReactNode {
  const { pathTo } = useTable();
  const tabs = [
    { to: pathTo("rules"), label: "Rules" },
    { to: pathTo("rules/prices"), label: "Prices" },
    { to: pathTo("rules/homebrew"), label: "Homebrew" },
    { to: pathTo("rules/reference"), label: "Reference" },
  ];
  return (
    <Page
      title="House rules"
      lead="A change counts from the next quote on. Paid projects keep their terms."
    >
      <Tabs label="House rules" tabs={tabs} />
      <Routes>
        <Route path="prices" element={<Prices />} />
        <Route
          path="homebrew"
          element={
            <div className="halves">
              <OwnItems />
              <OwnSpells />
              <Workshops />
            </div>
          }
        />
        <Route path="reference" element={<Reference />} />
        <Route path="*" element={<HouseRules />} />
      </Routes>
    </Page>
  );
}
