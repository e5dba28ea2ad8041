import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { useState } from "react";
import { type Problem, problemsOf } from "../api/problems.js";
import { useDebounced } from "../forms/useDebounced.js";

interface LiveQuote<Quote> {
  /** The last legal design's, so that the page holds still while a word is half typed. */
  quote: Quote | null;
  /** Whether it is the quote for what the form holds now. */
  isCurrent: boolean;
  problems: Problem[];
}

/** Quotes a design as it is typed. `variables` must keep its identity until it changes. */
export function useQuote<Quote, Variables extends OperationVariables>(
  document: TypedDocumentNode<{ result: { quote: Quote | null; problems: Problem[] } }, Variables>,
  variables: Variables,
): LiveQuote<Quote> {
  const settled = useDebounced(variables);
  // Drafts are many and seldom come again, so they stay out of the cache.
  const { data, error } = useQuery(document, { variables: settled, fetchPolicy: "no-cache" });
  const fresh = error ? undefined : data?.result;

  const [last, setLast] = useState<Quote | null>(null);
  if (fresh?.quote && fresh.quote !== last) setLast(fresh.quote);

  return {
    quote: last,
    isCurrent: settled === variables && Boolean(fresh?.quote),
    problems: fresh?.problems ?? problemsOf(error),
  };
}
