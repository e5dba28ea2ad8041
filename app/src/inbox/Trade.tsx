import { Handshake } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useAllPages } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { ListGroup } from "../forms/groups.js";
import { NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import type { Draft } from "../forms/useDraft.js";
import {
  type ChangeInput,
  OfferTradeDocument,
  TradeableThingsDocument,
} from "../generated/graphql.js";
import { useTable } from "../table.js";

/** What one character hands over. */
interface Side {
  characterId: string;
  gold: string | null;
  things: { itemId: string; quantity: number | null }[];
}

interface Values {
  ours: Side;
  theirs: Side;
  note: string | null;
}

/** Offers another character gold and things for theirs. It all changes hands, or none of it. */
export function Trade({ characterId }: { characterId?: string }): ReactNode {
  const { campaignId, characters, ownCharacters } = useTable();
  const ownId = characterId ?? ownCharacters[0]?.id;
  if (!ownId || characters.length < 2) return null;
  const defaults: Values = {
    ours: { characterId: ownId, gold: NO_TEXT, things: [] },
    theirs: { characterId: "", gold: NO_TEXT, things: [] },
    note: NO_TEXT,
  };
  return (
    <Action
      id={`trade-${ownId}`}
      label="Offer a trade"
      submit="Make the offer"
      Icon={Handshake}
      isWide
      mutation={OfferTradeDocument}
      defaults={defaults}
      toInput={({ ours, theirs, note }) => ({
        campaignId,
        note,
        toCharacterId: theirs.characterId,
        changes: [...handOver(ours, theirs.characterId), ...handOver(theirs, ours.characterId)],
      })}
    >
      {(_, form) => <TradeFields form={form} />}
    </Action>
  );
}

function handOver({ characterId, gold, things }: Side, toOwnerId: string): ChangeInput[] {
  const gifts = things.map((thing) => ({ giveItem: { ...thing, toOwnerId } }));
  const payment = { fromOwnerId: characterId, toOwnerId, amount: gold ?? "" };
  return gold ? [...gifts, { transferGold: payment }] : gifts;
}

function TradeFields({ form }: { form: Draft<Values> }): ReactNode {
  const { control, setValue } = form;
  const { characters, ownCharacters } = useTable();
  const [ours, theirs] = useWatch({ control, name: ["ours", "theirs"] });
  const isEmpty = [ours, theirs].every(({ gold, things }) => !gold && things.length === 0);
  return (
    <>
      <div className="fields wide">
        {ownCharacters.length > 1 && (
          <SelectField
            control={control}
            name="ours.characterId"
            label="From"
            options={named(ownCharacters)}
            onEdit={() => {
              setValue("ours.things", []);
            }}
            required
          />
        )}
        <SelectField
          control={control}
          name="theirs.characterId"
          label="Trade with"
          options={named(characters.filter(({ id }) => id !== ours.characterId))}
          onEdit={() => {
            setValue("theirs.things", []);
          }}
          required
        />
      </div>
      {ours.characterId && theirs.characterId && (
        <div className="trade-sides">
          <SideFields form={form} side="ours" characterId={ours.characterId} isNeeded={isEmpty} />
          <SideFields form={form} side="theirs" characterId={theirs.characterId} />
        </div>
      )}
      <TextField
        control={control}
        name="note"
        label="A word to them"
        hint="Nothing changes hands until they accept."
      />
    </>
  );
}

function SideFields(props: {
  form: Draft<Values>;
  side: "ours" | "theirs";
  characterId: string;
  isNeeded?: boolean;
}): ReactNode {
  const { form, side, characterId, isNeeded } = props;
  const { control } = form;
  const giver = useTable().characters.find(({ id }) => id === characterId);
  const things = useAllPages(
    TradeableThingsDocument,
    { characterId },
    (data) => data.character?.items,
  );
  const options = things.map(({ id, name, quantity }) => ({
    value: id,
    label: quantity > 1 ? `${name} × ${quantity.toLocaleString("en")}` : name,
  }));
  const title = `${giver?.name ?? "Nobody"} gives`;
  return (
    <div className="well stack" role="group" aria-label={title}>
      <h3>{title}</h3>
      <TextField
        control={control}
        name={`${side}.gold`}
        label="Gold"
        hint={giver && `Has ${giver.purse.balance.text}.`}
        required={isNeeded}
      />
      <ListGroup
        control={control}
        name={`${side}.things`}
        legend="Things"
        noun="thing"
        blank={{ itemId: "", quantity: 1 }}
      >
        {(index) => (
          <>
            <SelectField
              control={control}
              name={`${side}.things.${index}.itemId`}
              label="Which"
              options={options}
              required
            />
            <NumberField
              control={control}
              name={`${side}.things.${index}.quantity`}
              label="How many"
              min={1}
              required
            />
          </>
        )}
      </ListGroup>
    </div>
  );
}
