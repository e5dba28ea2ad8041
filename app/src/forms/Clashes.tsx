import type { ReactNode } from "react";
import { Button } from "../parts/Button.js";
import { fieldInWords } from "../words.js";
import type { Clash } from "./merge.js";

interface Props {
  clashes: Clash[];
  onSettle: (keep: "mine" | "theirs") => void;
}

/** Asks whose change stands, where two people have edited the same field. */
export function Clashes({ clashes, onSettle }: Props): ReactNode {
  if (clashes.length === 0) return null;
  return (
    <div className="notice warn stack tight" role="alert">
      <p>Someone else has changed this too, while you were editing.</p>
      <ul className="bullets">
        {clashes.map(({ path, theirs }) => (
          <li key={path.join()}>
            <strong>{fieldInWords(path)}</strong> {describe(theirs)}.
          </li>
        ))}
      </ul>
      <div className="actions">
        {(["mine", "theirs"] as const).map((side) => (
          <Button
            key={side}
            onClick={() => {
              onSettle(side);
            }}
          >
            Keep {side}
          </Button>
        ))}
      </div>
    </div>
  );
}

function describe(value: unknown): string {
  if (value === null || value === "") return "is now blank";
  if (typeof value === "boolean") return value ? "is now on" : "is now off";
  // A choice's value is the API's name for it, which means nothing to a player.
  const isTyped =
    typeof value === "number" || (typeof value === "string" && !/^\w*_|^[A-Z]+$/.test(value));
  return isTyped ? `is now “${value}”` : "has changed";
}
