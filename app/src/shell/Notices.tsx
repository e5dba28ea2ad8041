import type { ReactNode } from "react";
import { forgetAttempt, unanswered } from "../api/attempts.js";
import { isReachable } from "../api/request.js";
import { useStore } from "../api/store.js";
import { Button } from "../parts/Button.js";

/** What holds for every screen. It stays in view, as it may explain why a tap did nothing. */
export function Notices({ isArchived }: { isArchived?: boolean }): ReactNode {
  const attempts = useStore(unanswered);
  const isAway = !useStore(isReachable);
  return (
    <div className="notices no-print" role="status">
      {isAway && (
        <p className="notice bad">
          Forgebook isn't answering. This screen will catch up by itself when it is back.
        </p>
      )}
      {attempts.map((attempt) => (
        <div key={attempt.idempotencyKey} className="notice warn spread">
          <p>
            No answer came to “{attempt.label}”, so it may have gone through. Sending the same again
            won't do it twice.
          </p>
          <Button
            className="small"
            onClick={() => {
              forgetAttempt(attempt);
            }}
          >
            I have checked
          </Button>
        </div>
      ))}
      {isArchived && (
        <p className="notice">This campaign is archived. It can be read, but not changed.</p>
      )}
    </div>
  );
}
