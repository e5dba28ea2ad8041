import type { ReactNode } from "react";

interface Props {
  headings: string[];
  /** Each starts with its name, which no other row has. */
  rows: [string, ...ReactNode[]][];
}

/** A table of named rows, with its figures to the right. */
export function Figures({ headings: [first, ...headings], rows }: Props): ReactNode {
  return (
    <table className="figures">
      <thead>
        <tr>
          <th scope="col">{first}</th>
          {headings.map((heading) =>
            heading ? (
              <th key={heading} scope="col" className="number">
                {heading}
              </th>
            ) : (
              <td key={heading} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, index) => (
              <td key={index} className="number">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
