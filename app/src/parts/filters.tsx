// Controls whose value is no part of a form, such as a choice from `useParam`.
import type { ReactNode } from "react";
import type { Option } from "../forms/options.js";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function Choice(props: Props & { options: Option<string>[] }): ReactNode {
  const { label, value, onChange, options } = props;
  return (
    <label className="field">
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
        }}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Filter(
  props: Props & { type?: "search" | "number" | "text"; hint?: string },
): ReactNode {
  const { label, value, onChange, type = "search", hint } = props;
  return (
    <label className="field">
      {label}
      <input
        type={type}
        placeholder={hint}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
        }}
        onKeyDown={(event) => {
          // Enter would send a form that the filter stands in.
          if (event.key === "Enter") event.preventDefault();
        }}
      />
    </label>
  );
}
