import type { ReactNode } from "react";
import type { QuoteLineFragment } from "../generated/graphql.js";
import { days } from "../words.js";

interface Quote {
  lines: QuoteLineFragment[];
  cost: { text: string };
  days: number;
  warnings: { message: string }[];
  gmCalls: { message: string }[];
  rulings: { text: string }[];
}

/** An item's or a trap's price, line by line, with what it rests on. */
export function Bill({ quote }: { quote: Quote }): ReactNode {
  const notes = [
    ...quote.warnings.map(({ message }) => ({ kind: "Warning", message })),
    ...quote.gmCalls.map(({ message }) => ({ kind: "The GM's call", message })),
  ];
  return (
    <>
      <table className="bill" aria-label="Bill">
        <tbody>
          {quote.lines.map((line, index) => (
            <tr key={index}>
              <th scope="row">{line.label}</th>
              <td>{line.days !== 0 && days(line.days)}</td>
              <td>{line.cost.text}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td>{days(quote.days)}</td>
            <td>{quote.cost.text}</td>
          </tr>
        </tfoot>
      </table>
      {notes.map(({ kind, message }, index) => (
        <p key={index} className="note">
          <strong>{kind}:</strong> {message}
        </p>
      ))}
      {quote.rulings.length > 0 && (
        <details>
          <summary>Rulings behind this quote ({quote.rulings.length})</summary>
          {quote.rulings.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </details>
      )}
    </>
  );
}
