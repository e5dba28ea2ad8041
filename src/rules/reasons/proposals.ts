import { counted, formatNumber, inWords } from "../wording.js";
import { reason } from "./reason.js";

export const PROPOSAL_REASONS = {
  "proposal.notProposable": reason(
    "INVALID_INPUT",
    { deed: "pass time" },
    ({ deed }) =>
      `This can't be proposed: ${deed}. A proposal changes gold, things, projects, downtime or sheets.`,
  ),
  "proposal.notAllowed": reason(
    "NEEDS_GM",
    { rule: "Only the GM may do this: sell item." },
    ({ rule }) => `The two sides can't agree to this. ${rule}`,
  ),
  "proposal.seatGone": reason(
    "WRONG_STATE",
    { proposer: "Phone" },
    ({ proposer }) =>
      `${proposer} has no seat at this table any more, so only the GM can accept this.`,
  ),
  "proposal.tooMany": reason(
    "WRONG_STATE",
    { max: 50 },
    ({ max }) => `A seat has at most ${counted(max, "proposal")} waiting. Withdraw one first.`,
  ),
  "proposal.tooLong": reason(
    "INVALID_INPUT",
    { max: 2_000_000 },
    ({ max }) =>
      `The changes of a proposal take at most ${formatNumber(max)} characters. Propose them in parts.`,
  ),
  "proposal.closed": reason(
    "WRONG_STATE",
    { status: "ACCEPTED" },
    ({ status }) => `This proposal was already ${inWords(status)}.`,
  ),
  "proposal.stale": reason(
    "STALE",
    { summary: "Weaver bought Dagger at 3 gp." },
    ({ summary }) =>
      `This would no longer do what it showed, so it must be proposed again. It would now be: ${summary}`,
  ),
  "proposal.unreadable": reason(
    "STALE",
    {},
    () => "This holds a change that can no longer be made. It must be proposed again.",
  ),
};
