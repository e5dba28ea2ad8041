import { type ReactNode, useId } from "react";
import { createStore, useStore } from "../api/store.js";
import type { StatBlockFragment } from "../generated/graphql.js";

const KEY = "forgebook:fifthEdition";

/** Whose terms a trap is read in. It is the reader's choice, so it stays on the device. */
const isFifth = createStore(localStorage.getItem(KEY) === "true");
isFifth.subscribe(() => {
  localStorage.setItem(KEY, String(isFifth.get()));
});

export function useFifthEdition(): boolean {
  return useStore(isFifth);
}

export function EditionChoice(): ReactNode {
  const chosen = useFifthEdition();
  const name = useId();
  return (
    <div className="chips" role="radiogroup" aria-label="Edition">
      {[false, true].map((fifth) => (
        <label key={String(fifth)} className="chip">
          <input
            type="radio"
            name={name}
            checked={fifth === chosen}
            onChange={() => {
              isFifth.set(fifth);
            }}
          />
          {fifth ? "5e terms" : "3.5 terms"}
        </label>
      ))}
    </div>
  );
}

export function StatBlock({ quote }: { quote: StatBlockFragment }): ReactNode {
  const { statBlock } = useFifthEdition() ? quote.fifthEdition : quote;
  return <p className="handout">{statBlock}</p>;
}
