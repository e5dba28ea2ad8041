import { Warehouse } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { Action, QuickAction } from "../forms/Action.js";
import { CheckList } from "../forms/CheckList.js";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { named, optionsOf } from "../forms/options.js";
import {
  type OwnWorkshopFragment,
  OwnWorkshopsDocument,
  Rarity,
  RemoveWorkshopDocument,
  SaveWorkshopDocument,
} from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { inWords } from "../words.js";

const BLANK: OwnWorkshopFragment = {
  // The API then refuses a name that is taken.
  version: 0,
  magicOnly: false,
  name: "",
  costPercent: 100,
  timePercent: 100,
  maxRarity: null,
  characters: null,
};

export function Workshops(): ReactNode {
  const { campaignId, canManage } = useTable();
  const pages = usePages(OwnWorkshopsDocument, { campaignId }, (data) => data.campaign?.workshops);
  return (
    <Section title="Workshops" actions={canManage && <SaveWorkshop workshop={BLANK} />}>
      <Paged
        pages={pages}
        empty={
          <Empty title="No workshops" Icon={Warehouse}>
            <p>
              The GM can save a forge, or a class feature, that makes items cheaper or quicker.
              Using it then needs no approval.
            </p>
          </Empty>
        }
      >
        {(workshops) => (
          <ul className="rows">
            {workshops.map((workshop) => (
              <li key={workshop.name} className="spread">
                <div>
                  <strong>{workshop.name}</strong>
                  <p className="hint">{describe(workshop)}</p>
                </div>
                {canManage && (
                  <div className="own-row">
                    <SaveWorkshop workshop={workshop} />
                    <QuickAction
                      className="quiet small"
                      label="Remove"
                      title={`Remove ${workshop.name}`}
                      mutation={RemoveWorkshopDocument}
                      input={{ campaignId, name: workshop.name }}
                    />
                  </div>
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function describe({
  costPercent,
  timePercent,
  maxRarity,
  magicOnly,
  characters,
}: OwnWorkshopFragment): string {
  const limit = maxRarity ? `, up to ${inWords(maxRarity).toLowerCase()}` : "";
  const users = characters?.map(({ name }) => name).join(", ") ?? "everyone";
  return `${costPercent}% of the gold and ${timePercent}% of the days${magicOnly ? " of the magic" : ""}${limit}. For ${users || "nobody you know"}.`;
}

function SaveWorkshop({ workshop }: { workshop: OwnWorkshopFragment }): ReactNode {
  const { campaignId, characters } = useTable();
  const { characters: users, version, ...terms } = workshop;
  const isNew = workshop === BLANK;
  return (
    <Action
      id={`workshop-${workshop.name}-${campaignId}`}
      className={isNew ? "small" : "quiet small"}
      label={isNew ? "Add a workshop" : "Change"}
      title={isNew ? "Add a workshop" : workshop.name}
      submit="Save"
      mutation={SaveWorkshopDocument}
      defaults={{
        ...terms,
        characterIds: users?.map(({ id }) => id) ?? [],
        expectedVersion: version,
      }}
      toInput={({ characterIds, ...values }) => ({
        ...values,
        campaignId,
        characterIds: characterIds.length > 0 ? characterIds : null,
      })}
    >
      {(control) => (
        <>
          {isNew && <TextField control={control} name="name" label="Name" required />}
          <div className="fields">
            <NumberField control={control} name="costPercent" label="Gold, in %" min={0} required />
            <NumberField control={control} name="timePercent" label="Days, in %" min={0} required />
            <SelectField
              control={control}
              name="maxRarity"
              label="Up to"
              none="Any rarity"
              options={optionsOf(Object.values(Rarity))}
            />
          </div>
          <Checkbox
            control={control}
            name="magicOnly"
            label="Only for the magic"
            hint="As an artificer's feature: no help with a mundane item, or with the base."
          />
          <CheckList
            control={control}
            name="characterIds"
            label="Who may use it"
            hint="With nobody ticked, everyone may."
            options={named(characters)}
          />
        </>
      )}
    </Action>
  );
}
