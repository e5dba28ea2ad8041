import { Plus, Repeat } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { MemoField, NO_NUMBER, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import {
  CreateStandingOrderDocument,
  EndStandingOrderDocument,
  type StandingOrderFragment,
  StandingOrdersDocument,
} from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { dayName } from "../time/dates.js";
import { counted, days } from "../words.js";

const OUTSIDE = "The world outside";

export function StandingOrders(): ReactNode {
  const { campaignId, canPlay } = useTable();
  const pages = usePages(
    StandingOrdersDocument,
    { campaignId },
    (data) => data.campaign?.standingOrders,
  );
  return (
    <Section
      title="Standing orders"
      lead="Paid as time passes. What a purse can't meet is owed until it can."
      actions={canPlay && <NewOrder />}
    >
      <Paged
        pages={pages}
        empty={
          <Empty title="No standing orders" Icon={Repeat}>
            <p>Set up a hireling's wages, rent, a tithe, an income or a loan's instalments.</p>
          </Empty>
        }
      >
        {(orders) => (
          <ul className="rows">
            {orders.map((order) => (
              <Order key={order.id} {...order} />
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function nameOf(purse: StandingOrderFragment["from"]): string {
  return purse ? (purse.character?.name ?? "The party") : OUTSIDE;
}

function Order(order: StandingOrderFragment): ReactNode {
  const { id, name, amount, everyDays, nextDay, nextDate, timesLeft, owed } = order;
  const { canPlay } = useTable();
  const facts = [
    nextDay !== null && `Next due on ${dayName(nextDay, nextDate)}`,
    nextDay !== null && timesLeft !== null && `${counted(timesLeft, "instalment")} left`,
  ];
  return (
    <li className="line" aria-label={name}>
      <div className="grows">
        <div className="chips">
          <h3>{name}</h3>
          {owed.cp > 0 && <Badge tone="bad">{owed.text} owed</Badge>}
        </div>
        <p>
          {nameOf(order.from)} → {nameOf(order.to)}
        </p>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <div className="row-actions">
        <div className="number">
          <p className="gold">{amount.text}</p>
          <small>every {everyDays === 1 ? "day" : days(everyDays)}</small>
        </div>
        {canPlay && (
          <Action
            id={`end-${id}`}
            label="End"
            title={`End ${name}`}
            submit="End the order"
            className="small quiet"
            isDangerous
            mutation={EndStandingOrderDocument}
            defaults={{ memo: NO_TEXT }}
            toInput={({ memo }) => ({ standingOrderId: id, memo })}
          >
            {(control) => (
              <>
                <p>
                  Nothing more falls due
                  {owed.cp > 0 && `, and the ${owed.text} that is owed is forgiven`}.
                </p>
                <MemoField control={control} />
              </>
            )}
          </Action>
        )}
      </div>
    </li>
  );
}

function NewOrder(): ReactNode {
  const { campaignId, owners, ownCharacters, isGm } = useTable();
  return (
    <Action
      id={`standing-order-${campaignId}`}
      label="New order"
      title="A new standing order"
      submit="Set it up"
      Icon={Plus}
      className="small"
      mutation={CreateStandingOrderDocument}
      defaults={{
        name: "",
        amount: "",
        fromOwnerId: isGm ? campaignId : (ownCharacters[0]?.id ?? null),
        toOwnerId: NO_TEXT,
        everyDays: 30,
        times: NO_NUMBER,
      }}
      toInput={(values) => ({ ...values, campaignId })}
    >
      {(control) => (
        <>
          <TextField control={control} name="name" label="What for" placeholder="Rent" required />
          <div className="fields">
            <SelectField
              control={control}
              name="fromOwnerId"
              label="From"
              none={OUTSIDE}
              options={named(owners)}
            />
            <SelectField
              control={control}
              name="toOwnerId"
              label="To"
              none={OUTSIDE}
              options={named(owners)}
            />
          </div>
          <div className="fields narrow">
            <TextField
              control={control}
              name="amount"
              label="Amount"
              placeholder="10 gp"
              required
            />
            <NumberField control={control} name="everyDays" label="Days between" min={1} required />
            <NumberField
              control={control}
              name="times"
              label="Times"
              placeholder="No end"
              min={1}
            />
          </div>
        </>
      )}
    </Action>
  );
}
