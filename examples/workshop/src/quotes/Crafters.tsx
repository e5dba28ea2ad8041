import { type ReactNode, useId, useState } from "react";
import type { CrafterFragment } from "../generated/graphql.js";
import { useTable } from "../table.js";
import { inWords, signed } from "../words.js";

export interface CrafterChoice {
  crafters: CrafterFragment[];
  chosen: CrafterFragment | undefined;
  choose: (characterId: string) => void;
}

/** The API lists the best crafter first, who is chosen until the user picks another. */
export function useCrafterChoice(crafters: CrafterFragment[] = []): CrafterChoice {
  const { actsFor } = useTable();
  const [chosenId, choose] = useState<string>();
  const own = crafters.filter(({ character }) => actsFor(character.id));
  const chosen = own.find(({ character }) => character.id === chosenId) ?? own[0];
  return { crafters, chosen, choose };
}

export function Crafters({ crafters, chosen, choose }: CrafterChoice): ReactNode {
  const { actsFor } = useTable();
  const name = useId();
  return (
    <fieldset className="crafters">
      <legend>Who makes it</legend>
      {!chosen && <p className="hint">You have no character to make it.</p>}
      {crafters.map(({ character, eligibility: { eligible, bonus, problems } }) => (
        <label key={character.id}>
          <input
            type="radio"
            name={name}
            checked={character.id === chosen?.character.id}
            disabled={!actsFor(character.id)}
            onChange={() => {
              choose(character.id);
            }}
          />
          <span>
            {character.name} <small>{character.purse.balance.text}</small>
          </span>
          <span className="verdict" data-eligible={eligible}>
            {problems[0] ? inWords(problems[0].code) : "Can make it"}
            {bonus !== null && ` (${signed.format(bonus)})`}
          </span>
        </label>
      ))}
      {chosen?.eligibility.advice.map(({ text }) => (
        <p key={text} className="hint">
          {text}
        </p>
      ))}
    </fieldset>
  );
}
