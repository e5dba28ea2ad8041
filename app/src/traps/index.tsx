import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { Page, Tabs } from "../parts/Page.js";
import { TRAP_RULESETS } from "../rules/rulesets.js";
import { useTable } from "../table.js";
import { AllTraps } from "./AllTraps.js";
import { EditionChoice } from "./edition.js";
import { Lair } from "./Lair.js";
import { Lairs } from "./Lairs.js";
import { Library } from "./Library.js";
import { Planner } from "./Planner.js";
import { TrapDesigner } from "./TrapDesigner.js";
import "./traps.css";

export default function Traps(): ReactNode {
  return (
    <Routes>
      <Route path="lair" element={<Lair />} />
      <Route path="*" element={<Workbench />} />
    </Routes>
  );
}

function Workbench(): ReactNode {
  const { campaign, pathTo } = useTable();
  const tabs = [
    { to: pathTo("traps"), label: "Lairs" },
    { to: pathTo("traps/all"), label: "All traps" },
    { to: pathTo("traps/design"), label: "Design" },
    { to: pathTo("traps/library"), label: "Library" },
    { to: pathTo("traps/planner"), label: "Planner" },
  ];
  return (
    <Page
      title="Traps"
      lead={`Rated and priced by ${TRAP_RULESETS[campaign.houseRules.trapRuleset]}.`}
      actions={<EditionChoice />}
    >
      <Tabs label="Traps" tabs={tabs} />
      <Routes>
        <Route path="all" element={<AllTraps />} />
        <Route path="design" element={<TrapDesigner />} />
        <Route path="library" element={<Library />} />
        <Route path="planner" element={<Planner />} />
        <Route path="*" element={<Lairs />} />
      </Routes>
    </Page>
  );
}
