import type { ReactNode } from "react";
import type { OddsFragment } from "../generated/graphql.js";
import { percent } from "../words.js";

interface Props {
  odds: OddsFragment;
  hitPoints: number;
}

export function DamageChart({ odds, hitPoints }: Props): ReactNode {
  // The chance of no damage would dwarf the other bars, so it is given as a figure.
  const bars = odds.distribution.filter(({ damage }) => damage > 0);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const least = bars.at(0)?.damage ?? 0;
  const most = bars.at(-1)?.damage ?? 0;
  return (
    <figure className="chart">
      <dl>
        <Figure name="Unharmed" value={percent.format(odds.unharmedChance)} />
        <Figure name="Mean damage" value={odds.meanDamage.toFixed(1)} />
        <Figure name="Drops them" value={percent.format(odds.dropChance)} />
      </dl>
      {bars.length > 0 && (
        <>
          <svg
            role="img"
            aria-label={`The chance of each total from ${least} to ${most} damage`}
            viewBox={`${least} 0 ${most - least + 1} 1`}
            preserveAspectRatio="none"
          >
            {bars.map(({ damage, chance, chanceOfAtLeast }) => (
              <rect
                key={damage}
                data-drops={damage >= hitPoints}
                x={damage + 0.1}
                y={1 - chance / tallest}
                width={0.8}
                height={chance / tallest}
              >
                <title>{`${damage} or more: ${percent.format(chanceOfAtLeast)}`}</title>
              </rect>
            ))}
          </svg>
          <div className="axis" aria-hidden>
            <span>{least}</span>
            <span>damage, in red where it drops them</span>
            <span>{most}</span>
          </div>
        </>
      )}
      <figcaption className="hint">{odds.note}</figcaption>
    </figure>
  );
}

function Figure({ name, value }: { name: string; value: string }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
