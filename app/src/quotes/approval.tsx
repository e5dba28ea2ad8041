import type { ReactNode } from "react";
import type { Approval } from "../generated/graphql.js";
import { Badge, type Tone } from "../parts/Badge.js";
import { useTable } from "../table.js";

export interface Review {
  approval: Approval | null;
  reviewNote: string | null;
}

const VERDICTS: Partial<Record<Approval, [Tone, string]>> = {
  WAITING: ["warn", "Waiting for the GM"],
  APPROVED_ONCE: ["good", "Approved once"],
  USED: ["warn", "Approval used"],
  APPROVED: ["good", "Approved"],
  DECLINED: ["bad", "Declined"],
};

export function ApprovalBadge({ approval }: Pick<Review, "approval">): ReactNode {
  const verdict = approval && VERDICTS[approval];
  return verdict && <Badge tone={verdict[0]}>{verdict[1]}</Badge>;
}

/** Whether the viewer can't start a design yet. `review` is that of the same design, if it is saved. */
export function useNeedsGm(gmCalls: unknown[], review: Review | null): boolean {
  const { makesGmCalls } = useTable();
  const isApproved = review?.approval === "APPROVED" || review?.approval === "APPROVED_ONCE";
  return gmCalls.length > 0 && !makesGmCalls && !isApproved;
}

/** Where a player's design stands with the GM. Its child is the button that asks. */
export function AskTheGm({
  review,
  children,
}: {
  review: Review | null;
  children: ReactNode;
}): ReactNode {
  if (!review) {
    return (
      <>
        <p className="hint">Part of this design is the GM's call. Asking costs nothing.</p>
        <div className="actions">{children}</div>
      </>
    );
  }
  return review.approval === "DECLINED" ? (
    <p className="notice bad" role="status">
      The GM declined this design. {review.reviewNote && <q>{review.reviewNote}</q>} Change it to
      ask again.
    </p>
  ) : (
    <p className="notice info" role="status">
      Waiting for the GM. You can pay here once it is approved.
    </p>
  );
}
