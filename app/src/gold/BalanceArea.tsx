import type { ReactNode } from "react";
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import type { BalancePointFragment } from "../generated/graphql.js";
import { dayName } from "../time/dates.js";
import { capitalised } from "../words.js";
import "./gold.css";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const AXIS = { tick: { fill: "var(--faded)", fontSize: 13 }, tickLine: false, axisLine: false };

/** A balance, entry by entry. */
export default function BalanceArea({ points }: { points: BalancePointFragment[] }): ReactNode {
  const [first, last] = [points[0]?.balance.text, points.at(-1)?.balance.text];
  return (
    <AreaChart
      responsive
      width="100%"
      height="100%"
      data={points.map(({ balance }, index) => ({ index, gp: balance.gp }))}
      title={`The balance, from ${first ?? ""} to ${last ?? ""}`}
    >
      <CartesianGrid vertical={false} stroke="var(--rule)" />
      <XAxis
        {...AXIS}
        dataKey="index"
        ticks={dayStarts(points)}
        tickFormatter={(index: number) => whenOf(points[index])}
        interval="preserveStartEnd"
        tickMargin={8}
        minTickGap={24}
      />
      <YAxis
        {...AXIS}
        width="auto"
        tickFormatter={(gp: number) => `${compact.format(gp)}\u00a0gp`}
      />
      <Tooltip content={({ activeIndex }) => <Callout point={points[Number(activeIndex)]} />} />
      <Area
        dataKey="gp"
        type="linear"
        stroke="var(--gold)"
        strokeWidth={2}
        fill="var(--spark)"
        fillOpacity={0.18}
        isAnimationActive={false}
      />
    </AreaChart>
  );
}

/** The index of each day's first point. Days that an undo took back are left out, so they only rise. */
function dayStarts(points: BalancePointFragment[]): number[] {
  let starts: { day: number; index: number }[] = [];
  for (const [index, { day, event }] of points.entries()) {
    if (day === null || event?.undoneBy) continue;
    starts = starts.filter((start) => start.day <= day);
    if (starts.at(-1)?.day !== day) starts.push({ day, index });
  }
  return starts.map(({ index }) => index);
}

function whenOf(point: BalancePointFragment | undefined): string {
  return point?.day == null ? "" : capitalised(dayName(point.day, point.date));
}

function Callout({ point }: { point: BalancePointFragment | undefined }): ReactNode {
  if (!point) return null;
  const { balance, event } = point;
  return (
    <div className="balance-callout" role="status">
      <strong className="gold">{balance.text}</strong>
      <p>{event?.summary ?? "The GM knows why."}</p>
      <small>{[whenOf(point), event?.undoneBy && "undone"].filter(Boolean).join(" · ")}</small>
    </div>
  );
}
