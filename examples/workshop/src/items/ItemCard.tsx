import type { ReactNode } from "react";
import Markdown from "react-markdown";

/** The API describes a finished item in Markdown. */
export function ItemCard({ card }: { card: string }): ReactNode {
  return (
    <div className="handout">
      <Markdown components={{ h2: "h3" }}>{card}</Markdown>
    </div>
  );
}
