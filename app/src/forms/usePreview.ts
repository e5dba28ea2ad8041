import { use } from "react";
import { withinChange } from "../api/changes.js";
import { codeOf, type Problem, problemsOf } from "../api/problems.js";
import { useApi } from "../api/queries.js";
import {
  type ChangeInput,
  PreviewChangesDocument,
  type PreviewedOutcomeFragment,
} from "../generated/graphql.js";
import { TableContext } from "../table.js";
import { useSettled } from "./useSettled.js";

/** What is only half typed would be refused for these, which can wait until it is sent. */
const TYPING_CODES = new Set(["INVALID_INPUT", "UNKNOWN_NAME", "NOT_FOUND", "STALE"]);

export interface Preview {
  outcomes: PreviewedOutcomeFragment[];
  /** Why it would be refused. */
  problems: Problem[];
  /** False while the answer is still that of what was typed before. */
  isCurrent: boolean;
}

/** What some changes would do, by a dry run that follows typing and the campaign. */
export function usePreview(typed: ChangeInput[]): Preview {
  const campaignId = use(TableContext)?.campaignId;
  const [changes, isSettled] = useSettled(typed);
  const isAsked = campaignId !== undefined && changes.length > 0 && typed.length > 0;
  const query = useApi(PreviewChangesDocument, isAsked ? { campaignId, changes } : null);
  const answer = isAsked && !query.error ? query.data?.applyChanges : undefined;
  const isForbidden = isAsked && codeOf(query.error) === "FORBIDDEN";
  const problems = isForbidden ? problemsOf(query.error) : (answer?.problems ?? []);
  return {
    outcomes: answer?.outcomes ?? [],
    problems: problems.filter(({ code = "" }) => !TYPING_CODES.has(code)).map(withinChange),
    isCurrent: isSettled && !query.isPlaceholderData,
  };
}
