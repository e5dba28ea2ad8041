import { Split } from "lucide-react";
import type { ReactNode } from "react";
import { Action } from "../forms/Action.js";
import { CheckList } from "../forms/CheckList.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import { SplitGoldDocument } from "../generated/graphql.js";
import { useTable } from "../table.js";

export function SplitGold(): ReactNode {
  const { characters, owners, handles, party, canPlay, canManage } = useTable();
  const purses = owners.filter(({ id }) => handles(id) || id === party.id);
  if (!canPlay || characters.length === 0) return null;
  return (
    <Action
      id="split"
      label="Share out gold"
      submit="Share out"
      Icon={Split}
      className="primary"
      mutation={SplitGoldDocument}
      defaults={{
        amount: "",
        fromOwnerId: canManage ? null : purses[0]?.id,
        characterIds: characters.filter(({ hidden }) => !hidden).map(({ id }) => id),
        treasuryShares: 0,
        memo: NO_TEXT,
      }}
      toInput={(values) => values}
    >
      {(control) => (
        <>
          <div className="fields">
            <TextField
              control={control}
              name="amount"
              label="Amount"
              placeholder="1,200 gp"
              required
            />
            <SelectField
              control={control}
              name="fromOwnerId"
              label="From"
              none={canManage ? "New loot" : undefined}
              options={named(purses)}
            />
          </div>
          <CheckList
            control={control}
            name="characterIds"
            label="A share each for"
            options={named(characters)}
          />
          <NumberField
            control={control}
            name="treasuryShares"
            label="Shares for the treasury"
            min={0}
            required
          />
          <MemoField control={control} placeholder="The dragon's hoard" />
        </>
      )}
    </Action>
  );
}
