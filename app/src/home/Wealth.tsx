import { type ReactNode, useState } from "react";
import { useApi } from "../api/queries.js";
import { WealthDocument } from "../generated/graphql.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { gameDay } from "../words.js";
import { type Total, totalsOf } from "./wealth-history.js";

/** A larger party gets its total alone, as a request may read only so many ledgers. */
const MAX_PURSES = 25;
const POINTS = 200;

const gp = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const inGold = (cp: number): string => `${gp.format(cp / 100)} gp`;

export function Wealth(): ReactNode {
  const { characters, party } = useTable();
  const purses = [party, ...characters.filter(({ hidden }) => !hidden)].map(({ purse }) => purse);
  const purseIds = purses.map(({ id }) => id);
  const { data } = useApi(
    WealthDocument,
    purses.length > MAX_PURSES ? null : { purseIds, points: POINTS },
  );
  const ledgers = (data?.purses ?? []).flatMap((node) =>
    node?.__typename === "Purse" ? node : [],
  );
  const totals = totalsOf(ledgers.map(({ balanceHistory }) => balanceHistory));
  const isSampled = ledgers.some(({ entryCount }) => entryCount > POINTS);
  return (
    <Section
      title="The party's wealth"
      actions={
        <p className="gold large">
          {inGold(purses.reduce((sum, { balance }) => sum + balance.cp, 0))}
        </p>
      }
    >
      {totals.length > 1 && <Chart totals={totals} />}
      <p className="hint">
        The gold of the treasury and of every character who isn't hidden.
        {isSampled && " The line is drawn from a sample of the longer ledgers."}
      </p>
    </Section>
  );
}

/** In plain SVG, since a chart library would be half of the first screen's script. */
function Chart({ totals }: { totals: Total[] }): ReactNode {
  const [pointed, setPointed] = useState<number>();
  const last = totals.length - 1;
  const peak = Math.max(1, ...totals.map(({ cp }) => cp));
  const line = totals.map(({ cp }, index) => `${index},${100 - (100 * cp) / peak}`).join(" ");
  const describe = (index: number): string => {
    const { day = null, date = null, cp = 0 } = totals[index] ?? {};
    return [gameDay({ day, gameDate: date }), inGold(cp)].filter(Boolean).join(": ");
  };
  return (
    <figure className="wealth">
      <svg
        role="img"
        aria-label={`From ${describe(0)} to ${describe(last)}`}
        viewBox={`0 0 ${last} 100`}
        preserveAspectRatio="none"
        onPointerMove={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          setPointed(Math.round((last * (clientX - left)) / width));
        }}
        onPointerLeave={() => {
          setPointed(undefined);
        }}
      >
        <polygon points={`0,100 ${line} ${last},100`} />
        <polyline points={line} />
        {pointed !== undefined && <line x1={pointed} x2={pointed} y1={0} y2={100} />}
      </svg>
      <figcaption className="spread hint">
        <span>{describe(pointed ?? 0)}</span>
        <span>Its peak: {inGold(peak)}</span>
      </figcaption>
    </figure>
  );
}
