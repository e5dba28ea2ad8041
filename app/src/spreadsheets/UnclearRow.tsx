import type { ReactNode } from "react";
import type { SheetProblemFragment } from "../generated/graphql.js";
import { Button } from "../parts/Button.js";

export type RowChoices = Partial<Record<"ignoredRows" | "entryRows", number[]>>;

interface Props {
  problems: SheetProblemFragment[];
  /** A row above it is above the header, and can't be an entry. */
  firstRow: number;
  choices: RowChoices | undefined;
  onChoose: (choices: RowChoices) => void;
}

/** Asks whether a ledger's row is a total or more gold. */
export function UnclearRow({ problems, firstRow, choices, onChoose }: Props): ReactNode {
  const unclear = problems.find(({ reason }) => reason === "ledger.unclearSum");
  if (!unclear) return null;
  const { row } = unclear.params as { row: number };
  const addTo = (list: keyof RowChoices) => (): void => {
    onChoose({ ...choices, [list]: [...(choices?.[list] ?? []), row] });
  };
  return (
    <div className="actions">
      <Button onClick={addTo("ignoredRows")}>Leave row {row} out</Button>
      {row >= firstRow && <Button onClick={addTo("entryRows")}>Count row {row} as gold</Button>}
    </div>
  );
}
