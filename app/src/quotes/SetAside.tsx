import type { ReactNode } from "react";
import { Button, OnceButton } from "../parts/Button.js";
import type { DesignDraft, Workbench } from "./design-drafts.js";

interface Props<Values extends DesignDraft> {
  workbench: Workbench<Values>;
  nameOf: (draft: Values) => string;
}

/** The unsaved designs that made way for the one in hand. */
export function SetAside<Values extends DesignDraft>(props: Props<Values>): ReactNode {
  const { aside, bringBack, throwAway } = props.workbench;
  if (aside.length === 0) return null;
  return (
    <ul className="notice info stack tight" aria-label="Set aside">
      {aside.map((draft, index) => (
        <li key={index} className="spread">
          <p>
            <strong>{props.nameOf(draft) || "Your design"}</strong> is unsaved, and was set aside.
          </p>
          <div className="actions">
            <Button
              className="small"
              onClick={() => {
                bringBack(draft);
              }}
            >
              Bring it back
            </Button>
            <OnceButton
              className="quiet small"
              onClick={() => {
                throwAway(draft);
              }}
            >
              Throw it away
            </OnceButton>
          </div>
        </li>
      ))}
    </ul>
  );
}
