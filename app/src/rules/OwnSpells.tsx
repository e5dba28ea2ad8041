import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { Action, QuickAction } from "../forms/Action.js";
import { CheckList } from "../forms/CheckList.js";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { optionsOf } from "../forms/options.js";
import {
  DamageType,
  type OwnSpellFragment,
  OwnSpellsDocument,
  RemoveSpellDocument,
  SaveSpellDocument,
  School,
} from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { inWords } from "../words.js";

const BLANK: OwnSpellFragment = {
  // The API then refuses a name that is taken.
  version: 0,
  name: "",
  level: 1,
  school: "EVOCATION",
  classes: [],
  castingTime: null,
  duration: null,
  concentration: false,
  damageTypes: null,
  componentCost: { cp: 0, text: "" },
};

export function OwnSpells(): ReactNode {
  const { campaignId, canManage } = useTable();
  const pages = usePages(OwnSpellsDocument, { campaignId }, (data) => data.campaign?.spells);
  return (
    <Section title="The table's spells" actions={canManage && <SaveSpell spell={BLANK} />}>
      <Paged
        pages={pages}
        empty={
          <Empty title="Only the SRD's spells so far" Icon={Sparkles}>
            <p>The GM can add a spell from another book, so that items can hold it.</p>
          </Empty>
        }
      >
        {(spells) => (
          <ul className="rows">
            {spells.map((spell) => (
              <li key={spell.name} className="spread">
                <div>
                  <strong>{spell.name}</strong>
                  <p className="hint">
                    {inWords(spell.school)},{" "}
                    {spell.level === 0 ? "cantrip" : `level ${spell.level}`}
                    {spell.componentCost.cp > 0 &&
                      `, with components of ${spell.componentCost.text}`}
                  </p>
                </div>
                {canManage && (
                  <div className="own-row">
                    <SaveSpell spell={spell} />
                    <QuickAction
                      className="quiet small"
                      label="Remove"
                      title={`Remove ${spell.name}`}
                      mutation={RemoveSpellDocument}
                      input={{ campaignId, name: spell.name }}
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

function SaveSpell(props: { spell: OwnSpellFragment }): ReactNode {
  const { version, ...spell } = props.spell;
  const { campaignId } = useTable();
  const isNew = version === 0;
  const componentCost = spell.componentCost.cp > 0 ? spell.componentCost.text : null;
  return (
    <Action
      id={`spell-${spell.name}-${campaignId}`}
      className={isNew ? "small" : "quiet small"}
      label={isNew ? "Add a spell" : "Change"}
      title={isNew ? "Add a spell" : spell.name}
      submit="Save"
      isWide
      mutation={SaveSpellDocument}
      defaults={{
        spell: { ...spell, componentCost, classes: spell.classes.join(", ") || null },
        expectedVersion: version,
      }}
      toInput={({ spell: { classes, ...rest }, expectedVersion }) => ({
        campaignId,
        expectedVersion,
        spell: { ...rest, classes: classes?.split(",").filter((name) => name.trim()) },
      })}
    >
      {(control) => (
        <>
          <div className="fields">
            {isNew && <TextField control={control} name="spell.name" label="Name" required />}
            <NumberField control={control} name="spell.level" label="Level" min={0} required />
            <SelectField
              control={control}
              name="spell.school"
              label="School"
              options={optionsOf(Object.values(School))}
            />
            <TextField
              control={control}
              name="spell.componentCost"
              label="Components"
              placeholder="No cost"
            />
            <TextField
              control={control}
              name="spell.castingTime"
              label="Casting time"
              placeholder="1 action"
            />
            <TextField
              control={control}
              name="spell.duration"
              label="Duration"
              placeholder="1 minute"
            />
            <TextField
              control={control}
              name="spell.classes"
              label="Classes"
              placeholder="Bard, Wizard"
            />
            <Checkbox control={control} name="spell.concentration" label="Concentration" />
          </div>
          <CheckList
            control={control}
            name="spell.damageTypes"
            label="Damage that it deals"
            options={optionsOf(Object.values(DamageType))}
          />
        </>
      )}
    </Action>
  );
}
