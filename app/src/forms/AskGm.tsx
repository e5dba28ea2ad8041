import { Hand } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { withinChange } from "../api/changes.js";
import { useCommand } from "../api/useCommand.js";
import { type ChangeInput, ProposeToGmDocument } from "../generated/graphql.js";
import { BusyButton } from "../parts/Button.js";
import { Filter } from "../parts/filters.js";
import { useTable } from "../table.js";
import { ProblemSummary } from "./Problems.js";

const ASKED = "The GM has been asked. It happens once they agree.";

interface Props {
  /** Names what is asked for: "Sell the Longsword". */
  label: string;
  changes: ChangeInput[];
  /** Why it takes the GM. */
  reasons: string[];
  draftKey?: string;
  onAsked?: () => void;
}

/** Sends changes that a player may not make alone to the GM's inbox. */
export function AskGm({ label, changes, reasons, draftKey, onAsked }: Props): ReactNode {
  const { campaignId } = useTable();
  const [note, setNote] = useState("");
  // What has been asked for isn't offered again until it changes.
  const [asked, setAsked] = useState<string>();
  const wish = JSON.stringify(changes);
  const { run, isPending, problems } = useCommand(ProposeToGmDocument, {
    label: `Ask the GM: ${label}`,
    onDone: () => {
      toast(ASKED);
      setAsked(wish);
      onAsked?.();
    },
  });
  if (asked === wish) return <p className="notice good">{ASKED}</p>;
  return (
    <div className="notice info stack tight">
      <p role="alert">{reasons.join(" ")}</p>
      <div className="ask-gm">
        <Filter label="A word to the GM" type="text" value={note} onChange={setNote} />
        <BusyButton
          className="primary"
          isPending={isPending}
          onClick={({ currentTarget: { form } }) => {
            if (form && !form.reportValidity()) return;
            void run({ campaignId, changes, note: note || null }, draftKey);
          }}
        >
          <Hand /> Ask the GM
        </BusyButton>
      </div>
      <ProblemSummary problems={problems.map(withinChange)} />
    </div>
  );
}
