import type { ReactNode } from "react";
import type { MoneyFragment } from "../generated/graphql.js";

/** Gold that came or went. */
export function Amount({ of: { cp, text } }: { of: MoneyFragment }): ReactNode {
  return <span className={cp > 0 ? "good" : undefined}>{cp > 0 ? `+${text}` : text}</span>;
}
