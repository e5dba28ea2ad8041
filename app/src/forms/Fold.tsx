import { type ReactNode, useState } from "react";

interface Props {
  title: string;
  /** Whether one of its fields holds something, which must not be sent unseen. */
  isInUse: boolean;
  children: ReactNode;
}

/** Fields that are seldom needed, folded away until they are. */
export function Fold({ title, isInUse, children }: Props): ReactNode {
  // Emptying the last field must not fold it away under the cursor.
  const [wasInUse, setWasInUse] = useState(isInUse);
  if (isInUse && !wasInUse) setWasInUse(true);
  return (
    <details className="fold" open={wasInUse}>
      <summary>{title}</summary>
      <div className="fields">{children}</div>
    </details>
  );
}
