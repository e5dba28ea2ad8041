import { type ReactNode, useState } from "react";
import type { Problem } from "../api/problems.js";
import type { MoneyFragment } from "../generated/graphql.js";
import { days } from "../words.js";

/** A design's price under each ruleset. Its rows ask the API only once it is opened. */
export function Comparison({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
      }}
    >
      <summary>Under each ruleset</summary>
      {isOpen && (
        <table className="bill" aria-label="Under each ruleset">
          <tbody>{children}</tbody>
        </table>
      )}
    </details>
  );
}

interface RowProps {
  ruleset: string;
  detail?: string | null;
  quote: { cost: MoneyFragment; days: number } | null;
  problems: Problem[];
}

export function ComparisonRow({ ruleset, detail, quote, problems }: RowProps): ReactNode {
  return (
    <tr>
      <th scope="row">
        {ruleset} <small>{detail}</small>
      </th>
      {quote ? (
        <>
          <td className="number">{days(quote.days)}</td>
          <td className="number">{quote.cost.text}</td>
        </>
      ) : (
        <td colSpan={2} className="hint">
          {problems[0]?.message}
        </td>
      )}
    </tr>
  );
}
