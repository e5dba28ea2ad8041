// Who knows of a trap. Only the GM is told.
import type { ReactNode } from "react";
import type { TrapCardFragment } from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";

type Props = Pick<TrapCardFragment, "revealed" | "knownBy">;

const all = new Intl.ListFormat("en");

export function SecrecyBadge({ revealed, knownBy }: Props): ReactNode {
  if (!knownBy || revealed) return null;
  const isKnown = knownBy.some(({ hidden }) => !hidden);
  return <Badge tone={isKnown ? "warn" : "secret"}>{isKnown ? "Known to some" : "Secret"}</Badge>;
}

export function WhoKnows({ revealed, knownBy }: Props): ReactNode {
  if (!knownBy) return null;
  const names = knownBy.map(({ name, hidden }) => (hidden ? `${name} (hidden)` : name));
  return (
    <p className="hint">
      {revealed && "Everyone knows that it is there. "}
      {names.length === 0
        ? "Only the GM knows how it works."
        : `${all.format(names)} ${names.length === 1 ? "knows" : "know"} how it works.`}
    </p>
  );
}
