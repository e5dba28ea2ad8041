import { WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { Action, QuickAction } from "../forms/Action.js";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { optionsOf } from "../forms/options.js";
import {
  MagicItemCategory,
  type OwnItemFragment,
  OwnItemsDocument,
  Rarity,
  RemoveMagicItemDocument,
  SaveMagicItemDocument,
} from "../generated/graphql.js";
import { RarityBadge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { counted, inWords } from "../words.js";

const RARITIES = optionsOf(Object.values(Rarity).filter((rarity) => rarity !== "MUNDANE"));
const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

export function OwnItems(): ReactNode {
  const { campaignId, canManage } = useTable();
  const pages = usePages(OwnItemsDocument, { campaignId }, (data) => data.campaign?.magicItems);
  return (
    <Section title="The table's magic items" actions={canManage && <SaveItem />}>
      <Paged
        pages={pages}
        empty={
          <Empty title="Only the SRD's items so far" Icon={WandSparkles}>
            <p>The GM can add an item from another book, to be found, sold and made by its name.</p>
          </Empty>
        }
      >
        {(items) => (
          <ul className="rows">
            {items.map((item) => (
              <li key={item.name} className="spread" aria-label={item.name}>
                <div>
                  <strong>{item.name}</strong> {item.rarity && <RarityBadge rarity={item.rarity} />}
                  <p className="hint">{factsOf(item)}</p>
                </div>
                {canManage && (
                  <div className="own-row">
                    <SaveItem saved={item} />
                    <QuickAction
                      className="quiet small"
                      label="Remove"
                      title={`Remove ${item.name}`}
                      mutation={RemoveMagicItemDocument}
                      input={{ campaignId, name: item.name }}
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

function factsOf({ category, requiresAttunement, own }: OwnItemFragment): string {
  const facts = [
    inWords(category),
    requiresAttunement && "needs attunement",
    own?.charges && counted(own.charges, "charge"),
    own?.spellNames.join(", "),
    own?.value?.text,
  ];
  return facts.filter(Boolean).join(" · ");
}

function SaveItem({ saved }: { saved?: OwnItemFragment }): ReactNode {
  const { campaignId } = useTable();
  const own = saved?.own;
  const defaults = {
    name: saved?.name ?? "",
    rarity: saved?.rarity ?? "UNCOMMON",
    category: saved?.category ?? "WONDROUS",
    requiresAttunement: saved?.requiresAttunement ?? false,
    consumable: own?.consumable ?? null,
    charges: own?.charges ?? null,
    rechargeDice: own?.rechargeDice ?? null,
    spells: own?.spellNames.join("\n") ?? null,
    value: own?.value?.text ?? null,
    description: own?.description ?? null,
    ...(own && { expectedVersion: own.version }),
  };
  return (
    <Action
      id={`own-item-${defaults.name}-${campaignId}`}
      className={saved ? "quiet small" : "small"}
      label={saved ? "Change" : "Add an item"}
      title={saved?.name ?? "Add a magic item"}
      submit="Save"
      isWide
      hasPreview={false}
      mutation={SaveMagicItemDocument}
      defaults={defaults}
      // Version 0 refuses a name that is taken, which would otherwise be overwritten.
      toInput={({ expectedVersion = 0, spells, ...item }) => ({
        campaignId,
        expectedVersion,
        item: { ...item, spells: spells?.split("\n").filter((name) => name.trim()) },
      })}
    >
      {(control) => (
        <>
          <div className="fields">
            {!saved && (
              <TextField control={control} name="name" path="item.name" label="Name" required />
            )}
            <SelectField control={control} name="rarity" label="Rarity" options={RARITIES} />
            <SelectField
              control={control}
              name="category"
              label="Sort"
              options={optionsOf(Object.values(MagicItemCategory))}
            />
            <TextField
              control={control}
              name="value"
              path="item.value"
              label="Value"
              placeholder="By its rarity"
            />
          </div>
          <div className="fields">
            <NumberField
              control={control}
              name="charges"
              path="item.charges"
              label="Charges"
              min={1}
            />
            <TextField
              control={control}
              name="rechargeDice"
              path="item.rechargeDice"
              label="Regains each day"
              placeholder="1d6+1"
            />
            <SelectField
              control={control}
              name="consumable"
              label="Used up"
              none="By its sort"
              options={YES_OR_NO}
            />
            <Checkbox control={control} name="requiresAttunement" label="Needs attunement" />
          </div>
          <TextField
            control={control}
            name="spells"
            label="Spells that it casts"
            hint="One on each line."
            rows={2}
          />
          <TextField
            control={control}
            name="description"
            path="item.description"
            label="Description"
            hint="Players can read all of this."
            rows={3}
          />
        </>
      )}
    </Action>
  );
}
