import type { ReactNode } from "react";
import { Action, QuickAction } from "../forms/Action.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { MemoField, NO_NUMBER, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import {
  AttuneItemDocument,
  EndAttunementDocument,
  GiveItemDocument,
  RechargeItemDocument,
  SellItemDocument,
  type ThingFragment,
  UpdateItemDocument,
  UseUpItemDocument,
} from "../generated/graphql.js";
import { useTable } from "../table.js";

interface Props {
  thing: ThingFragment;
}

export function ThingActions({ thing }: Props): ReactNode {
  const { characters } = useTable();
  const { id: itemId, name, quote } = thing;
  const attunement = { className: "small", input: { itemId } };
  return (
    <>
      {thing.attuned && (
        <QuickAction
          {...attunement}
          label="End attunement"
          title={`End attunement to ${name}`}
          mutation={EndAttunementDocument}
        />
      )}
      {!thing.attuned &&
        quote.requiresAttunement &&
        characters.some(({ id }) => id === thing.ownerId) && (
          <QuickAction
            {...attunement}
            label="Attune"
            title={`Attune to ${name}`}
            mutation={AttuneItemDocument}
          />
        )}
      {thing.uses.some(({ max, remaining }) => remaining < max) && <Recharge thing={thing} />}
      <Give thing={thing} />
      <Sell thing={thing} />
      <Edit thing={thing} />
      <Action
        id={`discard-${itemId}`}
        label="Discard"
        title={`Discard ${name}`}
        className="small"
        isDangerous
        mutation={UseUpItemDocument}
        defaults={{ memo: NO_TEXT }}
        toInput={(values) => ({ ...values, itemId })}
      >
        {(control) => (
          <>
            <p>All of it is used up, lost or broken. The GM can undo this.</p>
            <MemoField control={control} />
          </>
        )}
      </Action>
    </>
  );
}

function Recharge({ thing: { id, name, rechargeDice } }: Props): ReactNode {
  return (
    <Action
      id={`recharge-${id}`}
      label="Recharge"
      title={`Recharge ${name}`}
      className="small"
      mutation={RechargeItemDocument}
      defaults={{ roll: NO_NUMBER }}
      toInput={(values) => ({ ...values, itemId: id })}
    >
      {(control) =>
        rechargeDice ? (
          <NumberField
            control={control}
            name="roll"
            label={`Your roll of ${rechargeDice}`}
            min={0}
          />
        ) : (
          <p>Its daily uses are refilled.</p>
        )
      }
    </Action>
  );
}

function Give({ thing: { id, name, ownerId, quantity } }: Props): ReactNode {
  const others = useTable().owners.filter((owner) => owner.id !== ownerId);
  return (
    <Action
      id={`give-${id}`}
      label="Give"
      title={`Give ${name}`}
      className="small"
      mutation={GiveItemDocument}
      defaults={{ toOwnerId: NO_TEXT, quantity: NO_NUMBER }}
      toInput={(values) => ({ ...values, itemId: id })}
    >
      {(control) => (
        <div className="fields">
          <SelectField
            control={control}
            name="toOwnerId"
            label="To"
            options={named(others)}
            required
          />
          {quantity > 1 && (
            <NumberField
              control={control}
              name="quantity"
              label="How many"
              placeholder="All"
              min={1}
            />
          )}
        </div>
      )}
    </Action>
  );
}

function Sell({ thing: { id, name, quantity, value } }: Props): ReactNode {
  const { owners } = useTable();
  return (
    <Action
      id={`sell-${id}`}
      label="Sell"
      title={`Sell ${name}`}
      className="small"
      mutation={SellItemDocument}
      defaults={{ price: "", quantity: NO_NUMBER, toOwnerId: NO_TEXT, memo: NO_TEXT }}
      toInput={(values) => ({ ...values, itemId: id })}
    >
      {(control) => (
        <>
          <div className="fields">
            <TextField
              control={control}
              name="price"
              label="Price for the lot"
              hint={value ? `One is worth ${value.text}.` : undefined}
              required
            />
            {quantity > 1 && (
              <NumberField
                control={control}
                name="quantity"
                label="How many"
                placeholder="All"
                min={1}
              />
            )}
          </div>
          <SelectField
            control={control}
            name="toOwnerId"
            label="The gold goes to"
            none="Its owner"
            options={named(owners)}
          />
          <MemoField control={control} />
        </>
      )}
    </Action>
  );
}

function Edit({ thing: { id, name, notes, value, version } }: Props): ReactNode {
  const { isGm } = useTable();
  return (
    <Action
      id={`edit-${id}`}
      label="Edit"
      title={`Edit ${name}`}
      submit="Save"
      className="small"
      mutation={UpdateItemDocument}
      defaults={{ name, notes, value: NO_TEXT, expectedVersion: version }}
      toInput={({ expectedVersion }, changed) => ({ ...changed, expectedVersion, itemId: id })}
    >
      {(control) => (
        <>
          <TextField control={control} name="name" label="Name" required />
          <TextField control={control} name="notes" label="Notes" rows={3} />
          {isGm && (
            <TextField
              control={control}
              name="value"
              label="Value of one"
              placeholder={value?.text}
            />
          )}
        </>
      )}
    </Action>
  );
}
