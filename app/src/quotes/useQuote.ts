import { useState } from "react";
import { ApiError, type Problem, problemsOf } from "../api/problems.js";
import { useApi } from "../api/queries.js";
import type { Operation } from "../api/request.js";
import { useSettled } from "../forms/useSettled.js";

export interface LiveQuote<Quote> {
  /** The last legal design's, so that the page holds still while a word is half typed. */
  quote: Quote | null;
  /** Whether it is the quote for what the form holds now. */
  isCurrent: boolean;
  /** Whether the design has since become one that can't be priced. */
  isOutdated: boolean;
  problems: Problem[];
}

/** Quotes a design as it is typed. Null variables stand for a design that has not been begun. */
export function useQuote<Quote, Variables>(
  operation: Operation<{ result: { quote: Quote | null; problems: Problem[] } }, Variables>,
  variables: NoInfer<Variables> | null,
): LiveQuote<Quote> {
  const [settled, isSettled] = useSettled(variables);
  const { data, error, isPlaceholderData } = useApi(operation, settled);
  const answer =
    error instanceof ApiError ? { quote: null, problems: problemsOf(error) } : data?.result;

  const [last, setLast] = useState<Quote | null>(null);
  if (answer?.quote && answer.quote !== last) setLast(answer.quote);

  if (settled === null) return { quote: null, isCurrent: false, isOutdated: false, problems: [] };
  return {
    quote: last,
    isCurrent: isSettled && !isPlaceholderData && Boolean(answer?.quote),
    isOutdated: answer?.quote === null,
    problems: answer?.problems ?? [],
  };
}
