import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { QuickAction } from "../forms/Action.js";
import { type Draft, useDraft } from "../forms/useDraft.js";
import {
  type ChangeInput,
  ChangeTrapsDocument,
  ChangeTrapsInTurnDocument,
  type ChangeTrapsInTurnMutation,
  type ChangeTrapsMutation,
  type OpenTrapFragment,
  TrapOutlookDocument,
  type TrapQuoteFragment,
} from "../generated/graphql.js";
import { AskTheGm, useNeedsGm } from "../quotes/approval.js";
import { Checkout } from "../quotes/Checkout.js";
import { asKept, keyOf } from "../quotes/design-drafts.js";
import { BLANK_ORDER, headStartOf, paymentOf } from "../quotes/order.js";
import { Outlook } from "../quotes/Outlook.js";
import { useTable } from "../table.js";
import { draftNames, type TrapDesign, type TrapDraft } from "./draft.js";
import { lairPath } from "./Lairs.js";

interface Props {
  form: Draft<TrapDraft>;
  /** The saved trap that the draft changes. */
  trap: OpenTrapFragment | null;
  quote: TrapQuoteFragment;
  isCurrent: boolean;
}

/** Saving and then building or placing are one batch, so a refusal leaves no trap behind. */
export function TrapCheckout({ form, trap, quote, isCurrent }: Props): ReactNode {
  const { campaignId, isGm, canManage, ownCharacters, pathTo } = useTable();
  const navigate = useNavigate();
  const order = useDraft(draftNames(campaignId).order, BLANK_ORDER);
  const characterId = useWatch({ control: order.control, name: "characterId" });
  const [design, location] = useWatch({ control: form.control, name: ["design", "location"] });
  const designKey = keyOf(design);
  const saved = trap && keyOf(trap.designJson as TrapDesign) === designKey ? trap : null;
  const needsGm = useNeedsGm(quote.gmCalls, saved);
  const terms = {
    cost: quote.upfrontCost,
    days: quote.days,
    crafters: quote.crafters.nodes,
    insiders: isGm ? (trap?.knownBy ?? []) : null,
  };

  // A designer's player sees the trap, so the GM's has none.
  const designerId = isGm ? null : characterId;
  const save: ChangeInput = trap
    ? { updateTrap: { trapId: trap.id, design, location } }
    : { createTrap: { campaignId, design, location, designerId } };
  const isSaved = saved?.location === location;
  const first = isSaved ? [] : [save];
  // "$0" names what the batch's first change made.
  const trapId = trap?.id ?? "$0";

  function keepEditing({ event }: ChangeTrapsMutation["applyChanges"]): void {
    const [stored] = event?.traps ?? [];
    if (stored)
      form.reset(
        asKept({
          trapId: stored.id,
          location: stored.location,
          design: stored.designJson as TrapDesign,
        }),
      );
  }

  /** The news is the last change, and not the saving that came before it. */
  function finish(payload?: ChangeTrapsInTurnMutation["applyChanges"]): void {
    if (payload) toast(payload.events.at(-1)?.summary);
    form.reset(asKept({ ...form.getValues(), trapId: null }));
  }

  const saveButton = !isSaved && (canManage || ownCharacters.length > 0) && (
    <QuickAction
      className={needsGm ? "primary" : undefined}
      label={needsGm ? "Ask the GM" : trap ? "Save the changes" : "Save the design"}
      title={`Save ${design.name}`}
      mutation={ChangeTrapsDocument}
      input={{ campaignId, changes: [save] }}
      onDone={keepEditing}
    />
  );
  return (
    <Checkout
      name={design.name}
      designKey={designKey}
      order={order}
      terms={terms}
      isCurrent={isCurrent}
      mutation={ChangeTrapsInTurnDocument}
      toInput={(values) => ({
        campaignId,
        changes: [
          ...first,
          { startTrapProject: { trapId, ...paymentOf(values, terms), ...headStartOf(values) } },
        ],
      })}
      onDone={finish}
      outlook={
        <Outlook
          order={order.control}
          operation={TrapOutlookDocument}
          variablesFor={(characterId) => ({ campaignId, design, characterId })}
        />
      }
      gate={needsGm ? <AskTheGm review={saved}>{saveButton}</AskTheGm> : null}
      actions={
        <>
          {saveButton}
          {canManage && (
            <QuickAction
              label="Place it ready-made"
              title={`Place ${design.name}`}
              mutation={ChangeTrapsInTurnDocument}
              input={{ campaignId, changes: [...first, { placeTrap: { trapId } }] }}
              onDone={(payload) => {
                finish(payload);
                void navigate(pathTo(lairPath(location)));
              }}
            />
          )}
        </>
      }
    />
  );
}
