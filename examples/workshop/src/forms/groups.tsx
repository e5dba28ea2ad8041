import { type ReactNode, useRef } from "react";
import type { Binding } from "./binding.js";
import { Checkbox } from "./fields.js";
import { Problems, useProblemsAt } from "./Problems.js";

export function Group({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="fields">{children}</div>
    </fieldset>
  );
}

interface PartProps<Part> {
  /** What a new one starts as. */
  blank: Part;
  children: (part: Binding<Part>) => ReactNode;
}

/** A part that a design may leave out, such as a trap's pit. */
export function OptionalGroup<Part>(
  props: Binding<Part | null | undefined> & PartProps<NoInfer<Part>> & { legend: string },
): ReactNode {
  const { legend, path, value, onChange, blank, children } = props;
  return (
    <fieldset>
      <legend>
        <Checkbox
          label={legend}
          path={path}
          value={Boolean(value)}
          onChange={(isOn) => {
            onChange(isOn ? blank : null);
          }}
        />
      </legend>
      {value && <div className="fields">{children({ path, value, onChange })}</div>}
    </fieldset>
  );
}

/** Rows that can be added and removed, such as an item's spells. */
export function ListGroup<Row>(
  props: Binding<Row[] | undefined> & PartProps<NoInfer<Row>> & { noun: string },
): ReactNode {
  const { noun, path, value: rows = [], onChange, blank, children } = props;
  const addButton = useRef<HTMLButtonElement>(null);
  return (
    <fieldset className="stack">
      <legend>{noun}s</legend>
      {rows.map((value, index) => (
        <div key={index} className="row" role="group" aria-label={`${noun} ${index + 1}`}>
          <div className="fields">
            {children({
              path: `${path}.${index}`,
              value,
              onChange: (row) => {
                onChange(rows.with(index, row));
              },
            })}
          </div>
          <button
            type="button"
            className="quiet"
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => {
              onChange(rows.toSpliced(index, 1));
              addButton.current?.focus();
            }}
          >
            ×
          </button>
        </div>
      ))}
      <Problems problems={useProblemsAt(path)} />
      <button
        ref={addButton}
        type="button"
        className="quiet add"
        onClick={() => {
          onChange([...rows, blank]);
        }}
      >
        Add a {noun.toLowerCase()}
      </button>
    </fieldset>
  );
}
