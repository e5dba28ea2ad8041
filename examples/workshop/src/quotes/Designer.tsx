import type { ReactNode } from "react";
import type { Problem } from "../api/problems.js";
import type { Command } from "../api/useCommand.js";
import { ProblemsContext, ProblemSummary } from "../forms/Problems.js";
import { days } from "../words.js";
import { type CrafterChoice, Crafters } from "./Crafters.js";

interface Props {
  title: string;
  form: ReactNode;
  /** What starting takes. Null until a design has been quoted. */
  terms: { cost: { text: string }; days: number } | null;
  isCurrent: boolean;
  problems: Problem[];
  choice: CrafterChoice;
  start: Command;
  /** The quote. */
  children: ReactNode;
}

/** What the two designers share: a form, its quote, who makes it, and the button that pays. */
export function Designer(props: Props): ReactNode {
  const { title, form, terms, isCurrent, problems, choice, start, children } = props;
  const eligibility = isCurrent ? choice.chosen?.eligibility : undefined;
  const beforePaying = [...problems, ...(eligibility?.problems ?? [])];
  const shown = start.problems.length > 0 ? start.problems : beforePaying;
  return (
    <ProblemsContext value={shown}>
      <div className="designer">
        <section className="design stack">
          <h2>{title}</h2>
          {form}
          {terms && (
            <p className="running-total" data-stale={!isCurrent} aria-hidden>
              <strong>{terms.cost.text}</strong> {days(terms.days)}
            </p>
          )}
        </section>
        {/* The design is outside this form, so that Enter in a field never pays. */}
        <form className="quote card stack" aria-label="Quote" onSubmit={start.submit}>
          {terms ? (
            <div className="stack" data-stale={!isCurrent}>
              {children}
              <Crafters {...choice} />
            </div>
          ) : (
            <p className="empty">The quote will appear here.</p>
          )}
          <ProblemSummary problems={shown} />
          <button disabled={!eligibility?.eligible} aria-busy={start.isPending}>
            Pay {terms?.cost.text} and start
          </button>
        </form>
      </div>
    </ProblemsContext>
  );
}
