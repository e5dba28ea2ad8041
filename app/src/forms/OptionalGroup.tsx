import type { ReactNode } from "react";

interface Props {
  legend: string;
  isOn: boolean;
  onToggle: (isOn: boolean) => void;
  children: ReactNode;
}

/** A part that a design may leave out, such as a trap's pit. */
export function OptionalGroup({ legend, isOn, onToggle, children }: Props): ReactNode {
  return (
    <fieldset className="optional">
      <legend>
        <label>
          <input
            type="checkbox"
            checked={isOn}
            onChange={({ target }) => {
              onToggle(target.checked);
            }}
          />
          {legend}
        </label>
      </legend>
      {isOn && <div className="fields">{children}</div>}
    </fieldset>
  );
}
