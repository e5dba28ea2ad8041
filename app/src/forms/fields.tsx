import { type ReactNode, useId } from "react";
import { type Control, type FieldPath, type FieldValues, useController } from "react-hook-form";
import type { Option } from "./options.js";
import { Problems, useProblemsAt } from "./Problems.js";

export interface FieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: FieldPath<Values>;
  label: string;
  /** Its path in the API's input, which is how problems name it, where that isn't `name`. */
  path?: string;
  hint?: string;
  placeholder?: string;
  required?: boolean;
  /** Called after the user changes it, to mend the fields that depend on it. */
  onEdit?: () => void;
}

interface Field<Value> {
  value: Value | null | undefined;
  onChange: (value: Value | null) => void;
  /** For the control itself. */
  attributes: {
    id: string;
    required?: boolean;
    placeholder?: string;
    "aria-invalid": boolean;
    "aria-describedby": string;
  };
  /** Puts the control with its label, its hint and its problems. */
  frame: (control: ReactNode) => ReactNode;
}

export function useField<Values extends FieldValues, Value>(
  props: FieldProps<Values>,
): Field<Value> {
  const { control, name, label, path = name, hint, placeholder, required } = props;
  const { field } = useController({ control, name });
  const id = useId();
  const problems = useProblemsAt(path);
  return {
    value: field.value,
    onChange: (value) => {
      field.onChange(value);
      props.onEdit?.();
    },
    attributes: {
      id,
      required,
      placeholder,
      "aria-invalid": problems.length > 0,
      "aria-describedby": `${id}-notes`,
    },
    frame: (input) => (
      <div className="field">
        <label htmlFor={id}>{label}</label>
        {input}
        <div id={`${id}-notes`} className="field-notes">
          {hint && <p className="hint">{hint}</p>}
          <Problems problems={problems} />
        </div>
      </div>
    ),
  };
}

/** Coins and dice go as they were typed, for the API to read. Blank is null unless it is required. */
export function TextField<Values extends FieldValues>(
  props: FieldProps<Values> & { rows?: number; type?: "date" },
): ReactNode {
  const { value, onChange, attributes, frame } = useField<Values, string>(props);
  const Input = props.rows ? "textarea" : "input";
  return frame(
    <Input
      {...attributes}
      rows={props.rows}
      type={props.type}
      autoComplete="off"
      value={value ?? ""}
      onChange={({ target }) => {
        onChange(target.value || (props.required ? "" : null));
      }}
    />,
  );
}

/** Blank is null. */
export function NumberField<Values extends FieldValues>(
  props: FieldProps<Values> & { min?: number; max?: number },
): ReactNode {
  const { value, onChange, attributes, frame } = useField<Values, number>(props);
  return frame(
    <input
      {...attributes}
      type="number"
      min={props.min}
      max={props.max}
      value={value ?? ""}
      onChange={({ target }) => {
        onChange(target.value === "" ? null : target.valueAsNumber);
      }}
    />,
  );
}

type Choosable = string | number | boolean;

/** `none` names the choice of null, where that is one. */
export function SelectField<Values extends FieldValues>(
  props: FieldProps<Values> & { options: Option<Choosable>[]; none?: string },
): ReactNode {
  const { value, onChange, attributes, frame } = useField<Values, Choosable>(props);
  const { options, none } = props;
  const isChosen = options.some((option) => option.value === value);
  return frame(
    <select
      {...attributes}
      value={isChosen ? String(value) : ""}
      onChange={({ target }) => {
        onChange(options.find((option) => String(option.value) === target.value)?.value ?? null);
      }}
    >
      {/* Without it, a browser would show the first option when none is chosen. */}
      {(none !== undefined || !isChosen) && <option value="">{none}</option>}
      {options.map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ))}
    </select>,
  );
}

export function Checkbox<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const { value, onChange, attributes, frame } = useField<Values, boolean>(props);
  return frame(
    <input
      {...attributes}
      type="checkbox"
      checked={value ?? false}
      onChange={({ target }) => {
        onChange(target.checked);
      }}
    />,
  );
}
