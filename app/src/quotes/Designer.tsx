import { type ReactNode, useRef } from "react";
import { ProblemsContext, ProblemSummary } from "../forms/Problems.js";
import type { MoneyFragment } from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import { Section } from "../parts/Page.js";
import { days } from "../words.js";
import "./quotes.css";
import type { LiveQuote } from "./useQuote.js";

interface Props {
  title: string;
  onStartOver: () => void;
  live: LiveQuote<unknown>;
  /** What starting takes. Null until a design has been quoted. */
  terms: { cost: MoneyFragment; days: number } | null;
  /** The designs that were set aside. */
  aside: ReactNode;
  fields: ReactNode;
  /** Tools that work on the design, below its fields. */
  extras?: ReactNode;
  /** The quote, and what can be done with it. */
  children: ReactNode;
}

/** A design beside its quote. The fields are in no form, so that Enter in one never pays. */
export function Designer(props: Props): ReactNode {
  const { title, onStartOver, live, terms, aside, fields, extras, children } = props;
  const quote = useRef<HTMLDivElement>(null);
  return (
    <div className="designer">
      <Section
        title={title}
        actions={
          <Button className="quiet small" onClick={onStartOver}>
            Start over
          </Button>
        }
      >
        {aside}
        <ProblemsContext value={live.problems}>{fields}</ProblemsContext>
        {terms && (
          <p className="running-total">
            {live.isOutdated ? (
              <span>Can't be priced yet</span>
            ) : (
              <span>
                <strong className="gold">{terms.cost.text}</strong> and {days(terms.days)}
              </span>
            )}
            <Button
              className="quiet small"
              onClick={() => {
                quote.current?.focus({ preventScroll: true });
                quote.current?.scrollIntoView();
              }}
            >
              See the quote
            </Button>
          </p>
        )}
      </Section>
      <div ref={quote} className="quote stack" tabIndex={-1} data-outdated={live.isOutdated}>
        <ProblemSummary problems={live.problems} />
        {terms && live.isOutdated && (
          <p className="hint">This is the last design that had a price.</p>
        )}
        {children}
      </div>
      {extras && <div className="stack">{extras}</div>}
    </div>
  );
}
