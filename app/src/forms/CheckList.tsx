import { type ReactNode, useState } from "react";
import type { FieldValues } from "react-hook-form";
import { Button } from "../parts/Button.js";
import { Filter } from "../parts/filters.js";
import { mentions } from "../words.js";
import { type FieldProps, useField } from "./fields.js";
import { LONG_LIST, type Option } from "./options.js";
import { Problems, useProblemsAt } from "./Problems.js";

/** Any number of the options, as a list in their order. A long one can be searched. */
export function CheckList<Values extends FieldValues>(
  props: FieldProps<Values> & { options: Option<string>[] },
): ReactNode {
  const { value, onChange } = useField<Values, string[]>(props);
  const { label, name, path = name, hint, options } = props;
  const [search, setSearch] = useState("");
  const chosen = new Set(value);
  const shown = options.filter((option) => mentions(option.label, search));
  const isLong = options.length > LONG_LIST;

  function mark(marked: Option<string>[], isChosen: boolean): void {
    const kept = options.filter((each) =>
      marked.includes(each) ? isChosen : chosen.has(each.value),
    );
    // What is chosen but not on offer, such as a retired character, stays.
    const unlisted = [...chosen].filter((each) => !options.some((option) => option.value === each));
    onChange([...kept.map((each) => each.value), ...unlisted]);
  }

  return (
    <fieldset className="plain stack tight">
      <legend>{label}</legend>
      {isLong && (
        <div className="list-tools">
          <Filter label="Find" value={search} onChange={setSearch} />
          <Button
            className="quiet"
            onClick={() => {
              mark(shown, true);
            }}
          >
            All
          </Button>
          <Button
            className="quiet"
            onClick={() => {
              mark(shown, false);
            }}
          >
            None
          </Button>
        </div>
      )}
      <div className={isLong ? "chips long" : "chips"}>
        {shown.map((option) => (
          <label key={option.value} className="chip">
            <input
              type="checkbox"
              checked={chosen.has(option.value)}
              onChange={({ target }) => {
                mark([option], target.checked);
              }}
            />
            {option.label}
          </label>
        ))}
      </div>
      {isLong && (
        <p className="hint" role="status">
          {chosen.size} of {options.length} chosen.
        </p>
      )}
      {hint && <p className="hint">{hint}</p>}
      <Problems problems={useProblemsAt(path)} />
    </fieldset>
  );
}
