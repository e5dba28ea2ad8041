import type { ReactNode } from "react";
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";

interface Point {
  day: number | null;
  gp: number;
  text: string;
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const AXIS = { tick: { fill: "var(--faded)", fontSize: 13 }, tickLine: false, axisLine: false };

/** A balance, entry by entry. The axis names each day at its first entry. */
export default function BalanceArea({ points }: { points: Point[] }): ReactNode {
  const data = points.map((point, index) => ({ ...point, index }));
  const dayStarts = data.filter(({ day, index }) => day !== null && day !== points[index - 1]?.day);
  return (
    <AreaChart
      responsive
      width="100%"
      height="100%"
      data={data}
      title={`The balance, from ${points[0]?.text ?? ""} to ${points.at(-1)?.text ?? ""}`}
    >
      <CartesianGrid vertical={false} stroke="var(--rule)" />
      <XAxis
        {...AXIS}
        dataKey="index"
        ticks={dayStarts.map(({ index }) => index)}
        tickFormatter={(index: number) => `Day ${points[index]?.day ?? 0}`}
        minTickGap={24}
      />
      <YAxis
        {...AXIS}
        width="auto"
        tickFormatter={(gp: number) => `${compact.format(gp)}\u00a0gp`}
      />
      <Tooltip
        content={({ activeIndex }) => <p className="badge">{points[Number(activeIndex)]?.text}</p>}
      />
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
