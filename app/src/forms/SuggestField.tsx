import { Combobox, ComboboxItem, ComboboxPopover, ComboboxProvider } from "@ariakit/react";
import { type ReactNode, useState } from "react";
import type { FieldValues } from "react-hook-form";
import { type FieldProps, useField } from "./fields.js";

export interface Suggestion {
  name: string;
  detail?: string | null;
}

/** Free text, with suggestions that the caller looks up from what has been typed. */
export function SuggestField<Values extends FieldValues>(
  props: FieldProps<Values> & { suggestions: Suggestion[] },
): ReactNode {
  const { value, onChange, attributes, frame } = useField<Values, string>(props);
  const [isOpen, setOpen] = useState(false);
  const hasList = props.suggestions.length > 0;
  return frame(
    <ComboboxProvider
      open={isOpen}
      setOpen={setOpen}
      inputValue={value ?? ""}
      setInputValue={(text) => {
        onChange(text || (props.required ? "" : null));
      }}
    >
      <Combobox
        {...attributes}
        onBlur={() => {
          // A list closes itself. One that has yet to come would open over the next field.
          if (!hasList) setOpen(false);
        }}
      />
      {hasList && (
        <ComboboxPopover
          className="popover"
          aria-label={`Suggestions for ${props.label}`}
          gutter={4}
          sameWidth
          unmountOnHide
        >
          {props.suggestions.map(({ name, detail }) => (
            <ComboboxItem key={name} value={name} focusOnHover>
              {name} {detail && <small>{detail}</small>}
            </ComboboxItem>
          ))}
        </ComboboxPopover>
      )}
    </ComboboxProvider>,
  );
}
