import type { ReactNode } from "react";
import type { BillLineFragment, MoneyFragment } from "../generated/graphql.js";
import { days } from "../words.js";
import "./quotes.css";

interface Priced {
  lines: BillLineFragment[];
  cost: MoneyFragment;
  days: number;
}

/** A price, step by step. */
export function Bill({ quote, total = "Total" }: { quote: Priced; total?: string }): ReactNode {
  return (
    <table className="bill" aria-label="Bill">
      <tbody>
        {quote.lines.map((line, index) => (
          <tr key={index}>
            <th scope="row">{line.label}</th>
            <td className="number">{line.days !== 0 && days(line.days)}</td>
            <td className="number">{line.cost.cp !== 0 && line.cost.text}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{total}</th>
          <td className="number">{days(quote.days)}</td>
          <td className="number">{quote.cost.text}</td>
        </tr>
      </tfoot>
    </table>
  );
}

interface Remarked {
  warnings: { message: string }[];
  gmCalls: { message: string }[];
}

export function Remarks({ quote }: { quote: Remarked }): ReactNode {
  return (
    <>
      <Notice title="The GM's call" tone="secret" notes={quote.gmCalls} />
      <Notice title="Worth a look" tone="warn" notes={quote.warnings} />
    </>
  );
}

function Notice(props: { title: string; tone: string; notes: { message: string }[] }): ReactNode {
  if (props.notes.length === 0) return null;
  return (
    <div className={`notice ${props.tone}`}>
      <strong>{props.title}</strong>
      {props.notes.map(({ message }, index) => (
        <p key={index}>{message}</p>
      ))}
    </div>
  );
}

/** Sentences that most readers can do without, folded away. */
export function Footnotes({
  title,
  notes,
}: {
  title: string;
  notes: { text: string }[];
}): ReactNode {
  if (notes.length === 0) return null;
  return (
    <details>
      <summary>
        {title} ({notes.length})
      </summary>
      <ul className="footnotes">
        {notes.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </details>
  );
}

export function Figure({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
