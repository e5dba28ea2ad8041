import type { ReactNode } from "react";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField } from "../forms/fields.js";
import { NO_NUMBER } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import { GiveItemDocument, type ThingFragment } from "../generated/graphql.js";
import { useTable } from "../table.js";

/** A player's way to a thing in the stash. Where the house rules don't allow it, they can ask. */
export function Take({
  thing: { id, name, ownerId, quantity },
}: {
  thing: ThingFragment;
}): ReactNode {
  const { isGm, ownCharacters, party } = useTable();
  const [first] = ownCharacters;
  if (isGm || !first || ownerId !== party.id) return null;
  return (
    <Action
      id={`take-${id}`}
      label="Take"
      title={`Take ${name}`}
      className="small"
      mutation={GiveItemDocument}
      defaults={{ toOwnerId: first.id, quantity: NO_NUMBER }}
      toInput={(values) => ({ ...values, itemId: id })}
    >
      {(control) => (
        <div className="fields">
          <SelectField
            control={control}
            name="toOwnerId"
            label="For"
            options={named(ownCharacters)}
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
