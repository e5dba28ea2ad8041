import { Plus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import {
  type Control,
  type FieldArray,
  type FieldArrayPath,
  type FieldValues,
  useFieldArray,
} from "react-hook-form";
import { Button, OnceButton } from "../parts/Button.js";
import { Problems, useProblemsAt } from "./Problems.js";

export function Group({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="fields">{children}</div>
    </fieldset>
  );
}

interface Props<Values extends FieldValues, Name extends FieldArrayPath<Values>> {
  control: Control<Values>;
  name: Name;
  path?: string;
  legend: string;
  /** One row, in lower case: "spell". */
  noun: string;
  /** What a new row starts as. */
  blank: FieldArray<Values, Name>;
  children: (index: number) => ReactNode;
}

/** Rows that can be added and removed, such as an item's spells. */
export function ListGroup<Values extends FieldValues, Name extends FieldArrayPath<Values>>(
  props: Props<Values, Name>,
): ReactNode {
  const { control, name, path = name, legend, noun, blank, children } = props;
  const { fields, append, remove } = useFieldArray({ control, name });
  const addButton = useRef<HTMLButtonElement>(null);
  return (
    <fieldset className="stack">
      <legend>{legend}</legend>
      {fields.map(({ id }, index) => (
        <div key={id} className="field-row" role="group" aria-label={`${noun} ${index + 1}`}>
          <div className="fields">{children(index)}</div>
          <OnceButton
            className="quiet"
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => {
              remove(index);
              addButton.current?.focus();
            }}
          >
            <X />
          </OnceButton>
        </div>
      ))}
      <Problems problems={useProblemsAt(path)} />
      <Button
        ref={addButton}
        className="quiet add"
        onClick={() => {
          append(blank);
        }}
      >
        <Plus /> Add {noun}
      </Button>
    </fieldset>
  );
}
