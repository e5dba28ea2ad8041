import type { ReactNode } from "react";
import type { Rarity } from "../generated/graphql.js";
import { inWords } from "../words.js";

export type Tone = "good" | "warn" | "bad" | "info" | "secret";

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone ?? ""}`}>{children}</span>;
}

const TONES: Partial<Record<Rarity, Tone>> = {
  UNCOMMON: "good",
  RARE: "info",
  VERY_RARE: "secret",
  LEGENDARY: "warn",
  ARTIFACT: "bad",
};

export function RarityBadge({ rarity }: { rarity: Rarity }): ReactNode {
  return <Badge tone={TONES[rarity]}>{inWords(rarity)}</Badge>;
}
