import { Anvil } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { Link } from "react-router";
import { useApi } from "../api/queries.js";
import { useDraft } from "../forms/useDraft.js";
import { ItemTablesDocument, QuoteItemDocument } from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Loaded } from "../parts/Loaded.js";
import { useWorkbench } from "../quotes/design-drafts.js";
import { Designer } from "../quotes/Designer.js";
import { BLANK_ORDER } from "../quotes/order.js";
import { SetAside } from "../quotes/SetAside.js";
import { useQuote } from "../quotes/useQuote.js";
import { useTable } from "../table.js";
import { BLANK_ITEM, draftNames, toDesign, withoutUnfilled } from "./draft.js";
import { ItemCheckout } from "./ItemCheckout.js";
import { ItemFields } from "./ItemFields.js";
import { ItemQuote } from "./ItemQuote.js";
import { StockFields } from "./StockFields.js";

export function ItemDesigner(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const tables = useApi(ItemTablesDocument, {}, { isFixed: true });
  const workbench = useWorkbench(draftNames(campaignId).item, BLANK_ITEM);
  const { form } = workbench;
  const order = useDraft(draftNames(campaignId).order, BLANK_ORDER);
  const [design, supplies, upgradeItemId] = useWatch({
    control: form.control,
    name: ["design", "supplies", "upgradeItemId"],
  });
  const work = {
    design: toDesign(design),
    supplies: withoutUnfilled(supplies, ({ itemId }) => itemId),
    upgradeItemId,
  };
  const live = useQuote(
    QuoteItemDocument,
    design.base.name.trim() ? { campaignId, ...work } : null,
  );
  const { quote, isCurrent } = live;

  return (
    <Designer
      title="Your design"
      live={live}
      terms={quote}
      onStartOver={() => {
        workbench.startOver();
        order.discard();
      }}
      aside={<SetAside workbench={workbench} nameOf={(draft) => toDesign(draft.design).name} />}
      fields={
        <Loaded query={tables}>
          {(data) => (
            <>
              <ItemFields form={form} tables={data} />
              <StockFields form={form} order={order.control} />
            </>
          )}
        </Loaded>
      }
    >
      {quote ? (
        <>
          <ItemQuote quote={quote} work={work} />
          <ItemCheckout form={form} order={order} quote={quote} work={work} isCurrent={isCurrent} />
        </>
      ) : (
        <Empty title="The price appears as you type" Icon={Anvil}>
          <p>
            Name the object to work on, such as a longsword or a cloak, and add its spells. Or start
            from <Link to={pathTo("crafting")}>an idea</Link>.
          </p>
        </Empty>
      )}
    </Designer>
  );
}
