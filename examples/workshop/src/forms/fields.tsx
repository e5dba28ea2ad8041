import { type ComponentProps, type ReactNode, useId } from "react";
import { inWords } from "../words.js";
import { Problems, useProblemsAt } from "./Problems.js";

/** A binding for a field that shows `Value`, or nothing, and gives back `Change`. */
export interface FieldProps<Value, Change = Value> {
  label: string;
  path: string;
  value: Value | null | undefined;
  onChange: (value: Change) => void;
}

type InputProps = Pick<ComponentProps<"input">, "placeholder" | "list">;

interface FrameProps {
  label: string;
  path: string;
  children: (control: { id: string; "aria-invalid": boolean }) => ReactNode;
}

/** Ties a control to its label and to its problems. */
function Frame({ label, path, children }: FrameProps): ReactNode {
  const id = useId();
  const problems = useProblemsAt(path);
  const control = { id, "aria-invalid": problems.length > 0, "aria-describedby": `${id}-problems` };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(control)}
      <Problems id={`${id}-problems`} problems={problems} />
    </div>
  );
}

export function TextField(props: FieldProps<string> & InputProps): ReactNode {
  const { label, path, value, onChange, ...input } = props;
  return (
    <Frame label={label} path={path}>
      {(control) => (
        <input
          {...control}
          {...input}
          autoComplete="off"
          value={value ?? ""}
          onChange={({ target }) => {
            onChange(target.value);
          }}
        />
      )}
    </Frame>
  );
}

/** Blank is null. Coins and dice go as they were typed, for the API to read. */
export function OptionalField(props: FieldProps<string, string | null> & InputProps): ReactNode {
  return (
    <TextField
      {...props}
      onChange={(text) => {
        props.onChange(text.trim() ? text : null);
      }}
    />
  );
}

/** Blank is NaN, which JSON sends as null. */
export function NumberField(props: FieldProps<number> & InputProps): ReactNode {
  const { label, path, value, onChange, ...input } = props;
  return (
    <Frame label={label} path={path}>
      {(control) => (
        <input
          {...control}
          {...input}
          type="number"
          value={Number.isNaN(value) ? "" : (value ?? "")}
          onChange={({ target }) => {
            onChange(target.valueAsNumber);
          }}
        />
      )}
    </Frame>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
}

/** An enum's values as options. */
export function optionsOf<Value extends string>(values: Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: inWords(value) }));
}

export function SelectField<Value extends string | null>(
  props: FieldProps<NoInfer<Value>> & { options: Option<Value>[] },
): ReactNode {
  const { label, path, value, onChange, options } = props;
  return (
    <Frame label={label} path={path}>
      {(control) => (
        <select
          {...control}
          value={value ?? ""}
          onChange={({ target }) => {
            const option = options.find(({ value }) => (value ?? "") === target.value);
            if (option) onChange(option.value);
          }}
        >
          {/* Without it, a browser would show the first option when none is chosen. */}
          {options.every((option) => option.value !== (value ?? null)) && (
            <option value="" hidden />
          )}
          {options.map((option) => (
            <option key={option.value} value={option.value ?? ""}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export function Checkbox({ label, path, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <Frame label={label} path={path}>
      {(control) => (
        <input
          {...control}
          type="checkbox"
          checked={value ?? false}
          onChange={({ target }) => {
            onChange(target.checked);
          }}
        />
      )}
    </Frame>
  );
}
