import type { ReactNode } from "react";
import { QuickAction } from "../forms/Action.js";
import {
  ArchiveCharacterDocument,
  HideCharacterDocument,
  type SheetFragment,
} from "../generated/graphql.js";
import { Badge, RarityBadge } from "../parts/Badge.js";
import { Section } from "../parts/Page.js";
import { useTools } from "../parts/useTools.js";
import { useTable } from "../table.js";
import { capitalised, inWords, signed } from "../words.js";
import { type Abilities, ABILITIES } from "./sheet.js";
import { EditCharacter } from "./SheetForm.js";

export function SheetView({ character }: { character: SheetFragment }): ReactNode {
  const { actsFor, canManage } = useTable();
  const { id: characterId, name, hidden, archived, feats, spells, wizardSchool } = character;
  const facts = [
    `Proficiency bonus ${signed.format(character.proficiencyBonus)}`,
    wizardSchool && `School of ${inWords(wizardSchool)}`,
    ...feats,
  ];
  const actions = (
    <>
      {actsFor(characterId) && !archived && <EditCharacter character={character} />}
      {canManage && (
        <>
          <QuickAction
            label={hidden ? "Show to players" : "Hide from players"}
            className="small"
            mutation={HideCharacterDocument}
            input={{ characterId, hidden: !hidden }}
          />
          <QuickAction
            label={archived ? "Bring back" : "Retire"}
            title={`${archived ? "Bring back" : "Retire"} ${name}`}
            className="small"
            mutation={ArchiveCharacterDocument}
            input={{ characterId, archived: !archived }}
          />
        </>
      )}
    </>
  );

  return (
    <div className="columns">
      <Section title="Skills" actions={actions}>
        <Scores abilities={character.abilities} />
        <p className="hint">{facts.filter(Boolean).join(" · ")}</p>
        <Tools character={character} />
      </Section>
      <Section title="Spells">
        {spells.length === 0 && <p className="hint">None known.</p>}
        <div className="chips">
          {spells.map((spell) => (
            <Badge key={spell}>{spell}</Badge>
          ))}
        </div>
      </Section>
    </div>
  );
}

export function Scores({ abilities }: { abilities: Abilities }): ReactNode {
  return (
    <dl className="scores">
      {ABILITIES.map((ability) => (
        <div key={ability}>
          <dt>{capitalised(ability.slice(0, 3))}</dt>
          <dd>{abilities[ability]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Tools({ character: { proficiencies } }: { character: SheetFragment }): ReactNode {
  const { nameOf } = useTools();
  if (proficiencies.length === 0)
    return <p>Proficient with no tool, so there is little to craft.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th>Tool</th>
          <th>Bonus</th>
          <th>Crafts up to</th>
        </tr>
      </thead>
      <tbody>
        {proficiencies.map(
          ({ tool, expertise, craftingBonus, tier, nextTier, bonusToNextTier }) => (
            <tr key={tool}>
              <td>
                {nameOf(tool)} {expertise && <small>expertise</small>}
              </td>
              <td>{signed.format(craftingBonus)}</td>
              <td>
                {tier && <RarityBadge rarity={tier.rarity} />}{" "}
                {nextTier && (
                  <small>
                    {bonusToNextTier} more for {inWords(nextTier.rarity).toLowerCase()}
                  </small>
                )}
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
