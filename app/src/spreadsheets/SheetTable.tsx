import type { ReactNode } from "react";
import {
  Coin,
  type ColumnInput,
  ColumnRole,
  type SheetColumnFragment,
  type SheetProblemFragment,
  type SheetRowFragment,
} from "../generated/graphql.js";
import { inWords } from "../words.js";
import "./spreadsheets.css";

/** What a column of one kind of spreadsheet can be, each by its name on screen. */
export type Roles = Partial<Record<ColumnRole, string>>;

const HOLDS_GOLD: ColumnRole[] = ["AMOUNT", "IN", "OUT", "BALANCE", "VALUE", "TOTAL_VALUE"];

interface Props {
  columns: SheetColumnFragment[];
  rows: SheetRowFragment[];
  problems: SheetProblemFragment[];
  roles: Roles;
  /** What the GM has said of columns so far. */
  corrections: ColumnInput[];
  onCorrect: (column: ColumnInput) => void;
}

/** A file's first rows, with what each column is taken for. */
export function SheetTable(props: Props): ReactNode {
  const { rows, problems, roles, corrections, onCorrect } = props;
  const faultyRows = problems.map(({ params }) => (params as { row?: number }).row);
  const columns = props.columns.map((read) => {
    const correction = corrections.find(({ number }) => number === read.number);
    return {
      ...read,
      role: correction?.role ?? read.role,
      coin: correction?.coin ?? read.coin,
      outWords: correction?.outWords ?? read.outWords,
    };
  });
  if (columns.length === 0) return null;
  return (
    <>
      <div className="sheet" role="region" aria-label="The file's first rows" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Row</th>
              {columns.map((column) => (
                <th key={column.number} scope="col" data-unclear={column.role === null}>
                  {nameOf(column)}
                  <ColumnChoices column={column} roles={roles} onCorrect={onCorrect} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }) => (
              <tr key={number} data-faulty={faultyRows.includes(number)}>
                <th scope="row">{number}</th>
                {columns.map((column, index) => (
                  <td key={column.number} data-ignored={column.role === "IGNORED"}>
                    {cells[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {columns
        .filter(({ role }) => role === "DIRECTION")
        .map((column) => (
          <OutWords key={column.number} column={column} onCorrect={onCorrect} />
        ))}
    </>
  );
}

function nameOf({ heading, number }: SheetColumnFragment): string {
  return heading || `Column ${number}`;
}

interface ColumnProps extends Pick<Props, "onCorrect"> {
  column: SheetColumnFragment;
}

function ColumnChoices({ column, roles, onCorrect }: ColumnProps & { roles: Roles }): ReactNode {
  const { number, role, coin } = column;
  return (
    <div className="column-choices">
      <select
        aria-label={`What ${nameOf(column)} holds`}
        aria-invalid={role === null}
        value={role ?? ""}
        onChange={({ target }) => {
          const chosen = Object.values(ColumnRole).find((each) => each === target.value);
          if (chosen) onCorrect({ number, role: chosen });
        }}
      >
        {role === null && <option value="">What is it?</option>}
        {/* Another program's export may have a column that no spreadsheet can be given. */}
        {role && !roles[role] && <option value={role}>{inWords(role)}</option>}
        {Object.entries(roles).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {role && HOLDS_GOLD.includes(role) && (
        <select
          aria-label={`The coin of ${nameOf(column)}`}
          value={coin}
          onChange={({ target }) => {
            const chosen = Object.values(Coin).find((each) => each === target.value);
            onCorrect({ number, role, coin: chosen });
          }}
        >
          {Object.values(Coin).map((each) => (
            <option key={each} value={each}>
              {each.toLowerCase()}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function OutWords({ column, onCorrect }: ColumnProps): ReactNode {
  const { number, samples, outWords } = column;
  return (
    <fieldset className="plain stack tight">
      <legend>Which words under “{nameOf(column)}” mean gold out?</legend>
      <div className="chips">
        {samples.map((word) => (
          <label key={word} className="chip">
            <input
              type="checkbox"
              checked={outWords?.includes(word) ?? false}
              onChange={({ target }) => {
                const others = (outWords ?? []).filter((each) => each !== word);
                const words = target.checked ? [...others, word] : others;
                onCorrect({ number, role: "DIRECTION", outWords: words.length > 0 ? words : null });
              }}
            />
            {word}
          </label>
        ))}
      </div>
      <p className="hint">
        {outWords
          ? "Every other word means gold in."
          : "With none ticked, common words such as Spent and Income are read as usual."}
      </p>
    </fieldset>
  );
}
