import type { ReactNode } from "react";
import { inDoubt } from "../api/attempts.js";
import { isReachable } from "../api/request.js";
import { useStore } from "../api/store.js";
import { type Fate, FateNotice } from "./lost-answers.js";

/** What holds for every screen. It stays in view, as it may explain why a tap did nothing. */
export function Notices(props: { isArchived?: boolean; fates: Fate[] | null }): ReactNode {
  const attempt = useStore(inDoubt);
  const isAway = !useStore(isReachable);
  return (
    <div className="notices no-print" role="status">
      {isAway && (
        <p className="notice bad">
          Forgebook isn't answering. This screen will catch up by itself when it is back.
        </p>
      )}
      {attempt && (
        <p className="notice warn">
          No answer came to “{attempt.label}”. Other changes wait until Forgebook has said whether
          it went through.
        </p>
      )}
      {props.fates?.map((fate, index) => (
        <FateNotice key={index} {...fate} />
      ))}
      {props.isArchived && (
        <p className="notice">This campaign is frozen. It can be read, but not changed.</p>
      )}
    </div>
  );
}
