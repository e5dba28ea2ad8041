import type { ReactNode } from "react";
import type { PreviewedOutcomeFragment } from "../generated/graphql.js";
import { capitalised, days, signed } from "../words.js";
import { Amount } from "./Amount.js";

/** Who gains and loses what. Nothing, where no gold, thing or work moves. */
export function Outcomes(props: {
  outcomes: PreviewedOutcomeFragment[];
  /** Off for what was worked out a while ago, as purses have changed since. */
  hasBalances?: boolean;
}): ReactNode {
  const { outcomes, hasBalances = true } = props;
  const gold = outcomes.flatMap((outcome) => outcome.gold);
  const items = outcomes.flatMap((outcome) => outcome.items);
  const work = outcomes.flatMap((outcome) => outcome.work);
  if (gold.length + items.length + work.length === 0) return null;
  return (
    <ul className="outcomes">
      {gold.map(({ ownerName, amount, balanceAfter }, index) => (
        <Line key={index} who={ownerName}>
          <Amount of={amount} /> {hasBalances && <small>leaving {balanceAfter.text}</small>}
        </Line>
      ))}
      {items.map(({ ownerName, name, quantity }, index) => (
        <Line key={index} who={ownerName}>
          <span className={quantity > 0 ? "good" : undefined}>
            {signed.format(quantity)} {name}
          </span>
        </Line>
      ))}
      {work.map(({ name, completed, days: count }, index) => (
        <Line key={index} who={name}>
          {days(count)} of work {completed && <small>which finishes it</small>}
        </Line>
      ))}
    </ul>
  );
}

function Line({ who, children }: { who: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <span>{capitalised(who)}</span>
      <strong>{children}</strong>
    </li>
  );
}
