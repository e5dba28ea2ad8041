import type { ReactNode } from "react";
import type { TrapStatus } from "../generated/graphql.js";
import { Badge, type Tone } from "../parts/Badge.js";
import { inWords } from "../words.js";

const TONES: Partial<Record<TrapStatus, Tone>> = {
  UNDER_CONSTRUCTION: "info",
  ARMED: "bad",
  SPRUNG: "warn",
  DISABLED: "good",
};

export function StatusBadge({ status }: { status: TrapStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{inWords(status)}</Badge>;
}
