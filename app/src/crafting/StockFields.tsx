import type { ReactNode } from "react";
import { type Control, useWatch } from "react-hook-form";
import { useAllPages, useApi } from "../api/queries.js";
import { NumberField, SelectField } from "../forms/fields.js";
import { ListGroup } from "../forms/groups.js";
import type { Option } from "../forms/options.js";
import type { Draft } from "../forms/useDraft.js";
import { HeldDesignDocument, HeldStockDocument } from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import type { Order } from "../quotes/order.js";
import { useTable } from "../table.js";
import type { ItemDesign, ItemDraft } from "./draft.js";

interface Props {
  form: Draft<ItemDraft>;
  order: Control<Order>;
}

/** The held things that go into the work: its supplies, and an item to upgrade. */
export function StockFields({ form, order }: Props): ReactNode {
  const { control } = form;
  const { campaignId, ownCharacters } = useTable();
  const [characterId, forOwnerId] = useWatch({
    control: order,
    name: ["characterId", "forOwnerId"],
  });
  const [supplies, upgradeItemId] = useWatch({ control, name: ["supplies", "upgradeItemId"] });
  const crafterId = characterId ?? ownCharacters[0]?.id ?? "";
  const buyerId = forOwnerId === crafterId || forOwnerId === campaignId ? "" : (forOwnerId ?? "");
  const atHand = [...useHeldBy(crafterId), ...useHeldBy(campaignId)];
  const upgradable = [...atHand, ...useHeldBy(buyerId)];
  if (upgradable.length === 0 && supplies.length === 0 && upgradeItemId === null) return null;
  return (
    <>
      <ListGroup
        control={control}
        name="supplies"
        legend="From what we hold"
        noun="supply"
        blank={{ itemId: "", quantity: 1 }}
      >
        {(index) => (
          <>
            <SelectField
              control={control}
              name={`supplies.${index}.itemId`}
              label="Supply"
              options={including(supplies[index]?.itemId, atHand)}
            />
            <NumberField
              control={control}
              name={`supplies.${index}.quantity`}
              label="Pieces"
              min={1}
            />
          </>
        )}
      </ListGroup>
      <SelectField
        control={control}
        name="upgradeItemId"
        label="Upgrade an item"
        none="No, make a new one"
        options={including(upgradeItemId, upgradable)}
      />
      {upgradeItemId && <CopyDesign key={upgradeItemId} form={form} itemId={upgradeItemId} />}
    </>
  );
}

function useHeldBy(ownerId: string): Option<string>[] {
  const holder = useTable().characters.find(({ id }) => id === ownerId)?.name ?? "stash";
  const things = useAllPages(
    HeldStockDocument,
    { ownerId },
    (data) => (data.campaign ?? data.character)?.items,
  );
  return things.map(({ id, name, quantity }) => ({
    value: id,
    label: `${name}${quantity > 1 ? ` × ${quantity}` : ""} (${holder})`,
  }));
}

/** A choice that has gone out of reach stays in sight, as it is still sent. */
function including(itemId: string | null | undefined, options: Option<string>[]): Option<string>[] {
  const isMissing = itemId && options.every(({ value }) => value !== itemId);
  return isMissing ? [{ value: itemId, label: "No longer at hand" }, ...options] : options;
}

function CopyDesign({ form, itemId }: Pick<Props, "form"> & { itemId: string }): ReactNode {
  const item = useApi(HeldDesignDocument, { itemId }).data?.item;
  if (!item) return null;
  return (
    <div className="spread">
      <p className="hint">Describe what it becomes. You pay the difference.</p>
      <Button
        className="small"
        onClick={() => {
          const design = { ...(item.quote.designJson as ItemDesign), quantity: 1 };
          form.reset({ ...form.getValues(), design, recipeId: null });
        }}
      >
        Start from its design
      </Button>
    </div>
  );
}
