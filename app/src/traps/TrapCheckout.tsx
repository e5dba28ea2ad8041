import { hashKey } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router";
import { QuickAction } from "../forms/Action.js";
import { type Draft, useDraft } from "../forms/useDraft.js";
import {
  type ChangeInput,
  ChangeTrapsDocument,
  type ChangeTrapsMutation,
  type OpenTrapFragment,
  type TrapQuoteFragment,
} from "../generated/graphql.js";
import { AskTheGm, useNeedsGm } from "../quotes/approval.js";
import { Checkout } from "../quotes/Checkout.js";
import { BLANK_ORDER, headStartOf, paymentOf } from "../quotes/order.js";
import { useTable } from "../table.js";
import type { TrapDesign, TrapDraft } from "./draft.js";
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
  const { campaignId, isGm, canManage, characters, ownCharacters, pathTo } = useTable();
  const navigate = useNavigate();
  const order = useDraft(`trap-order-${campaignId}`, BLANK_ORDER);
  const characterId = useWatch({ control: order.control, name: "characterId" });
  const [design, location] = useWatch({ control: form.control, name: ["design", "location"] });
  const designKey = hashKey([design]);
  const saved = trap && hashKey([trap.designJson]) === designKey ? trap : null;
  const needsGm = useNeedsGm(quote.gmCalls, saved);
  const terms = { cost: quote.upfrontCost, days: quote.days, crafters: quote.crafters.nodes };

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
      form.reset({
        trapId: stored.id,
        location: stored.location,
        design: stored.designJson as TrapDesign,
      });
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
      mutation={ChangeTrapsDocument}
      toInput={(values) => ({
        campaignId,
        changes: [
          ...first,
          { startTrapProject: { trapId, ...paymentOf(values, terms), ...headStartOf(values) } },
        ],
      })}
      onDone={() => {
        form.setValue("trapId", null);
      }}
      gate={needsGm ? <AskTheGm review={saved}>{saveButton}</AskTheGm> : null}
      actions={
        <>
          {saveButton}
          {canManage && (
            <QuickAction
              label="Place it ready-made"
              title={`Place ${design.name}`}
              mutation={ChangeTrapsDocument}
              input={{ campaignId, changes: [...first, { placeTrap: { trapId } }] }}
              onDone={() => {
                form.setValue("trapId", null);
                void navigate(pathTo(lairPath(location)));
              }}
            />
          )}
        </>
      }
    >
      {isGm && characters.some(({ id, hidden }) => id === characterId && !hidden) && (
        <p className="hint">The builder's player will see this trap once work starts.</p>
      )}
    </Checkout>
  );
}
