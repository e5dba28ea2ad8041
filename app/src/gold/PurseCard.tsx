import { ArrowRightLeft, Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { Action } from "../forms/Action.js";
import { SelectField, TextField } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import {
  GrantGoldDocument,
  SpendGoldDocument,
  TransferGoldDocument,
} from "../generated/graphql.js";
import { Section } from "../parts/Page.js";
import { type Owner, useTable } from "../table.js";
import "./gold.css";

const PAYMENT = { amount: "", memo: NO_TEXT, toOwnerId: "" };

export function PurseCard({ title, owner }: { title: string; owner: Owner }): ReactNode {
  const { handles, owners, ownCharacters, party } = useTable();
  const { id: ownerId, name } = owner;
  const others = owners.filter(({ id }) => id !== ownerId);
  // What a player may not do here, they can ask the GM for.
  const isOffered = handles(ownerId) || (ownerId === party.id && ownCharacters.length > 0);
  return (
    <Section title={title}>
      <p className="gold large">{owner.purse.balance.text}</p>
      {isOffered && (
        <div className="actions purse-actions">
          <Action
            id={`spend-${ownerId}`}
            label="Spend"
            title={`${name}: spend gold`}
            Icon={Minus}
            mutation={SpendGoldDocument}
            defaults={PAYMENT}
            toInput={({ amount, memo }) => ({ ownerId, amount, memo })}
          >
            {(control) => <PaymentFields control={control} />}
          </Action>
          <Action
            id={`transfer-${ownerId}`}
            label="Hand over"
            title={`${name}: hand over gold`}
            Icon={ArrowRightLeft}
            mutation={TransferGoldDocument}
            defaults={PAYMENT}
            toInput={(values) => ({ ...values, fromOwnerId: ownerId })}
          >
            {(control) => (
              <PaymentFields control={control}>
                <SelectField
                  control={control}
                  name="toOwnerId"
                  label="To"
                  options={named(others)}
                  required
                />
              </PaymentFields>
            )}
          </Action>
          <Action
            id={`grant-${ownerId}`}
            label="Add"
            title={`${name}: add gold`}
            Icon={Plus}
            mutation={GrantGoldDocument}
            defaults={PAYMENT}
            toInput={({ amount, memo }) => ({ ownerId, amount, memo })}
          >
            {(control) => <PaymentFields control={control} />}
          </Action>
        </div>
      )}
    </Section>
  );
}

function PaymentFields(props: {
  control: Control<typeof PAYMENT>;
  children?: ReactNode;
}): ReactNode {
  const { control, children } = props;
  return (
    <>
      <TextField control={control} name="amount" label="Amount" placeholder="12 gp 5 sp" required />
      {children}
      <MemoField control={control} />
    </>
  );
}
