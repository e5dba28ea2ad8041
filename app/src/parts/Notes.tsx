import type { ReactNode } from "react";

/** What an import read, assumed or left out. */
export function Notes({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul className="bullets hint">
      {notes.map((note, index) => (
        <li key={index}>{note}</li>
      ))}
    </ul>
  );
}
