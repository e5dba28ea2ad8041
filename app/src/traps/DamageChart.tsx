import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import type { DamageChanceFragment } from "../generated/graphql.js";
import { percent } from "../words.js";

interface Props {
  distribution: DamageChanceFragment[];
  hitPoints: number;
}

const TICK = { fill: "var(--faded)", fontSize: 12 };

/** The chance of each total. That of no damage would dwarf the rest, so it is left to the figures. */
export default function DamageChart({ distribution, hitPoints }: Props): ReactNode {
  const chances = new Map(distribution.map(({ damage, chance }) => [damage, chance]));
  const most = distribution.at(-1)?.damage ?? 1;
  // Hit points far beyond the trap's reach are marked at the edge, so that the bars stay legible.
  const mark = Math.min(hitPoints, most * 2);
  const last = Math.max(most, mark);
  const bars = Array.from({ length: last }, (_, index) => {
    const damage = index + 1;
    return { damage, [damage < hitPoints ? "stands" : "drops"]: chances.get(damage) };
  });

  return (
    <BarChart
      responsive
      data={bars}
      width="100%"
      height="100%"
      barCategoryGap={last > 80 ? 0 : "12%"}
      margin={{ top: 22, right: 12, bottom: 16, left: 0 }}
      aria-label={`The chance of each total from 1 to ${most} damage, against ${hitPoints} hit points`}
    >
      <CartesianGrid vertical={false} stroke="var(--rule)" />
      <XAxis
        dataKey="damage"
        tick={TICK}
        stroke="var(--edge)"
        interval="equidistantPreserveStart"
        minTickGap={12}
        label={{ ...TICK, value: "Damage", position: "insideBottom", offset: -10 }}
      />
      <YAxis
        tick={TICK}
        width={46}
        axisLine={false}
        tickLine={false}
        tickFormatter={(chance: number) => percent.format(chance)}
      />
      <Tooltip
        cursor={{ fill: "var(--rule)" }}
        contentStyle={{
          background: "var(--card)",
          border: "1px solid var(--edge)",
          borderRadius: 8,
        }}
        labelFormatter={(damage) => <>{damage} damage</>}
        formatter={(chance) => percent.format(Number(chance))}
      />
      <Bar
        dataKey="stands"
        name="Still standing"
        stackId="chance"
        fill="var(--info)"
        isAnimationActive={false}
      />
      <Bar
        dataKey="drops"
        name="Dropped"
        stackId="chance"
        fill="var(--bad)"
        isAnimationActive={false}
      />
      <ReferenceLine
        x={mark}
        position="start"
        stroke="var(--ink)"
        strokeDasharray="4 3"
        label={{
          ...TICK,
          fill: "var(--ink)",
          position: "top",
          textAnchor: mark > last / 2 ? "end" : "start",
          value: `${hitPoints} hit points${mark < hitPoints ? " →" : ""}`,
        }}
      />
    </BarChart>
  );
}
