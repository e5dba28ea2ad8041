import type { ReactNode } from "react";
import type { Rarity } from "../generated/graphql.js";
import { inWords } from "../words.js";

export function RarityBadge({ rarity }: { rarity: Rarity }): ReactNode {
  return (
    <span className="badge" data-rarity={rarity}>
      {inWords(rarity)}
    </span>
  );
}
