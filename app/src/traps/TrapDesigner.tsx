import { Skull } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { OpenTrapDocument, QuoteTrapDocument, TrapTablesDocument } from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Loaded } from "../parts/Loaded.js";
import { useWorkbench } from "../quotes/design-drafts.js";
import { Designer } from "../quotes/Designer.js";
import { SetAside } from "../quotes/SetAside.js";
import { useQuote } from "../quotes/useQuote.js";
import { useTable } from "../table.js";
import { draftNames, FIRST_DRAFT } from "./draft.js";
import { Odds } from "./Odds.js";
import { TrapCheckout } from "./TrapCheckout.js";
import { TrapFields } from "./TrapFields.js";
import { TrapGroup } from "./TrapGroup.js";
import { TrapQuote } from "./TrapQuote.js";
import { Tuning } from "./Tuning.js";

export function TrapDesigner(): ReactNode {
  const { campaignId, campaign } = useTable();
  const ruleset = campaign.houseRules.trapRuleset;
  const tables = useApi(TrapTablesDocument, { ruleset }, { isFixed: true });
  const workbench = useWorkbench(draftNames(campaignId).trap, FIRST_DRAFT);
  const { form } = workbench;
  const [design, trapId] = useWatch({ control: form.control, name: ["design", "trapId"] });
  const found = useApi(OpenTrapDocument, trapId ? { trapId } : null).data?.trap;
  // Once work on it has begun, the draft is only a copy of it.
  const trap =
    found?.id === trapId && found.status === "DESIGNED" && !found.archived ? found : null;

  const isMechanical = design.kind === "MECHANICAL";
  const isBegun = isMechanical || design.spells.some(({ name }) => name.trim());
  const live = useQuote(QuoteTrapDocument, isBegun ? { campaignId, design } : null);
  const quote = live.quote?.design.kind === design.kind ? live.quote : null;

  return (
    <Designer
      title={trap ? `Changing ${trap.name}` : "Your design"}
      live={live}
      terms={quote && { cost: quote.upfrontCost, days: quote.days }}
      onStartOver={workbench.startOver}
      aside={<SetAside workbench={workbench} nameOf={(draft) => draft.design.name} />}
      fields={
        <Loaded query={tables}>
          {({ trapTables }) => <TrapFields form={form} tables={trapTables} />}
        </Loaded>
      }
      extras={
        <>
          {isMechanical && <Tuning form={form} design={design} />}
          <TrapGroup form={form} canAdd={live.isCurrent} />
        </>
      }
    >
      {quote ? (
        <>
          <TrapQuote quote={quote} design={design} />
          <TrapCheckout form={form} trap={trap} quote={quote} isCurrent={live.isCurrent} />
          {(isMechanical || design.damage) && <Odds design={design} />}
        </>
      ) : (
        <Empty title="The rating and price appear as you type" Icon={Skull}>
          {!isBegun && <p>Name the spell that the trap casts.</p>}
        </Empty>
      )}
    </Designer>
  );
}
