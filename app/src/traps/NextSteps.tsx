import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { Action, QuickAction } from "../forms/Action.js";
import {
  type ChangeInput,
  ChangeTrapsDocument,
  type MoneyFragment,
  RepairOutlookDocument,
  SavedTrapOutlookDocument,
  type TrapAction,
  TrapBuildersDocument,
  type TrapCardFragment,
  TrapGroupOutlookDocument,
} from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { BLANK_ORDER, headStartOf, type Order, paymentOf } from "../quotes/order.js";
import { HeadStartFields, OrderFields } from "../quotes/OrderFields.js";
import { Outlook } from "../quotes/Outlook.js";
import { useTable } from "../table.js";
import { days } from "../words.js";

/** The steps that take no gold and no days. */
const STEPS: Record<
  Exclude<TrapAction, "BUILD" | "REPAIR">,
  [label: string, change: (trapId: string) => ChangeInput]
> = {
  PLACE: ["Place ready-made", (trapId) => ({ placeTrap: { trapId } })],
  ARM: ["Arm", (trapId) => ({ armTrap: { trapId } })],
  SPRING: ["Spring", (trapId) => ({ springTrap: { trapId } })],
  DISABLE: ["Disable", (trapId) => ({ disableTrap: { trapId } })],
  RESET: ["Reset", (trapId) => ({ resetTrap: { trapId } })],
};

/** A button for each step that the API says the viewer can take. */
export function NextSteps({ trap }: { trap: TrapCardFragment }): ReactNode {
  const { campaignId } = useTable();
  return (
    <div className="actions">
      {trap.nextActions.map((action, index) => {
        const className = index === 0 ? "primary" : undefined;
        if (action === "BUILD" || action === "REPAIR")
          return (
            <Work key={action} trap={trap} isRepair={action === "REPAIR"} className={className} />
          );
        const [label, change] = STEPS[action];
        // By position, so that Spring becomes Reset without losing the focus.
        return (
          <QuickAction
            key={index}
            className={className}
            label={label}
            title={`${label}: ${trap.name}`}
            mutation={ChangeTrapsDocument}
            input={{ campaignId, changes: [change(trap.id)] }}
          />
        );
      })}
    </div>
  );
}

function Work(props: { trap: TrapCardFragment; isRepair: boolean; className?: string }): ReactNode {
  const { trap, isRepair, className } = props;
  const { campaignId } = useTable();
  const { id: trapId, quote } = trap;
  if (!quote) return null;
  const isWholeGroup = !isRepair && trap.group?.parts.every(({ status }) => status === "DESIGNED");
  const group = isWholeGroup ? trap.group : null;
  const built = group?.quote ?? quote;
  const price = isRepair ? quote.repair : { cost: built.upfrontCost, days: built.days };
  const verb = isRepair ? "Repair" : "Build";

  function changeOf(order: Order): ChangeInput {
    const payment = paymentOf(order, price);
    if (isRepair) return { startTrapRepair: { trapId, ...payment } };
    return {
      startTrapProject: {
        ...(group ? { groupId: group.id } : { trapId }),
        ...payment,
        ...headStartOf(order),
      },
    };
  }

  return (
    <Action
      id={`${verb}-${trapId}`}
      className={className}
      label={group ? "Build the group" : verb}
      title={`${verb} ${(group ?? trap).name}`}
      submit="Start the work"
      mutation={ChangeTrapsDocument}
      defaults={BLANK_ORDER}
      toInput={(order) => ({ campaignId, changes: [changeOf(order)] })}
    >
      {(control) => (
        <>
          <p>
            It takes <span className="gold">{price.cost.text}</span>, paid now, and{" "}
            {days(price.days)}.
          </p>
          {!isRepair && built.upfrontNote && <p className="hint">{built.upfrontNote}</p>}
          <Builders control={control} trap={trap} isGroup={Boolean(group)} price={price} />
          {group && (
            <Outlook
              order={control}
              operation={TrapGroupOutlookDocument}
              variablesFor={(characterId) => ({ groupId: group.id, characterId })}
            />
          )}
          {!group && (
            <Outlook
              order={control}
              operation={isRepair ? RepairOutlookDocument : SavedTrapOutlookDocument}
              variablesFor={(characterId) => ({ trapId, characterId })}
            />
          )}
          {!isRepair && <HeadStartFields control={control} />}
        </>
      )}
    </Action>
  );
}

interface BuildersProps {
  control: Control<Order>;
  trap: TrapCardFragment;
  isGroup: boolean;
  price: { cost: MoneyFragment; days: number };
}

function Builders({
  control,
  trap: { id: trapId, knownBy },
  isGroup,
  price,
}: BuildersProps): ReactNode {
  const { campaignId } = useTable();
  const query = useApi(TrapBuildersDocument, { campaignId, trapId, isGroup });
  return (
    <Loaded query={query}>
      {({ trap }) => (
        <OrderFields
          control={control}
          terms={{
            ...price,
            insiders: knownBy,
            crafters: (trap?.group?.quote ?? trap?.quote)?.crafters.nodes ?? [],
          }}
        />
      )}
    </Loaded>
  );
}
