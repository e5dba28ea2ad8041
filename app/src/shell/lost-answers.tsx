// What became of the changes that were unanswered when the page was reloaded or closed.
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { attemptsLeftIn, findOut, forgetAttempt } from "../api/attempts.js";
import { refresh } from "../api/queries.js";
import { Button } from "../parts/Button.js";
import { useParam } from "../parts/useParam.js";

export interface Fate {
  label: string;
  wasMade: boolean;
}

/** Null until all is known. A screen must wait for that, or it would offer a made change again. */
export function useLostAnswers(campaignId: string | null): Fate[] | null {
  const [attempts] = useState(() => attemptsLeftIn(campaignId));
  const [fates, setFates] = useState<Fate[] | null>(attempts.length === 0 ? [] : null);
  const [, setDialog] = useParam("do");
  const hasBegun = useRef(false);

  const findAllOut = useEffectEvent(async () => {
    const found: Fate[] = [];
    for (const attempt of attempts) {
      // Only a seat that may no longer play is refused, and it can't send the change again.
      const wasMade = await findOut(attempt).catch(() => null);
      if (wasMade && attempt.draftKey) sessionStorage.removeItem(attempt.draftKey);
      if (wasMade) setDialog(null);
      if (wasMade !== null) found.push({ label: attempt.label, wasMade });
      forgetAttempt(attempt);
    }
    if (found.length > 0) await refresh();
    setFates(found);
  });
  useEffect(() => {
    if (!hasBegun.current) void findAllOut();
    hasBegun.current = true;
  }, []);
  return fates;
}

export function FateNotice({ label, wasMade }: Fate): ReactNode {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <div className={`notice spread ${wasMade ? "good" : "warn"}`}>
      <p>
        “{label}” {wasMade ? "went through." : "didn't go through, and nothing has changed."}
      </p>
      <Button
        className="small"
        onClick={() => {
          setRead(true);
        }}
      >
        OK
      </Button>
    </div>
  );
}
