import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { withinChange } from "../api/changes.js";
import type { Problem } from "../api/problems.js";
import { type Pages, usePages } from "../api/queries.js";
import { Action, QuickAction } from "../forms/Action.js";
import { TextField } from "../forms/fields.js";
import { NO_TEXT } from "../forms/MemoField.js";
import { Problems } from "../forms/Problems.js";
import {
  AnswerProposalDocument,
  type ProposalFragment,
  type ProposalStatus,
  WaitingProposalsDocument,
  WithdrawProposalDocument,
} from "../generated/graphql.js";
import { Badge, type Tone } from "../parts/Badge.js";
import { Outcomes } from "../parts/Outcomes.js";
import { useTable } from "../table.js";
import { inWords } from "../words.js";
import "./inbox.css";
import { Terms } from "./Terms.js";
import { headingOf } from "./waiting.js";

export type Proposal = ProposalFragment & { problems?: Problem[] };

const TONES: Partial<Record<ProposalStatus, Tone>> = {
  WAITING: "warn",
  ACCEPTED: "good",
  DECLINED: "bad",
};

export function useWaitingProposals(): Pages<Proposal> {
  const { campaignId } = useTable();
  return usePages(WaitingProposalsDocument, { campaignId }, (data) => data.campaign?.proposals);
}

export function ProposalCards({ proposals }: { proposals: Proposal[] }): ReactNode {
  return (
    <div className="grid roomy proposals">
      {proposals.map((proposal) => (
        <ProposalCard key={proposal.id} proposal={proposal} />
      ))}
    </div>
  );
}

function ProposalCard({ proposal }: { proposal: Proposal }): ReactNode {
  const { id, status, note, answerNote, outcomes, calls, to, problems = [] } = proposal;
  const { canPlay } = useTable();
  const heading = headingOf(proposal);
  const isWaiting = status === "WAITING";
  // In a trade, the calls say only that each side gives what is its own.
  const reasons = isWaiting && !to ? [...new Set(calls.map(({ message }) => message))] : [];
  return (
    <article className="card stack" aria-label={heading}>
      <div className="line">
        <h3>{heading}</h3>
        <Badge tone={TONES[status]}>{inWords(status)}</Badge>
      </div>
      {note && <q className="memo">{note}</q>}
      <div>
        <p className="hint">{status === "ACCEPTED" ? "What it did" : "What it would do"}</p>
        <ul>
          {outcomes.map(({ summary }, index) => (
            <li key={index}>{summary}</li>
          ))}
        </ul>
      </div>
      {isWaiting && <Outcomes outcomes={outcomes} hasBalances={false} />}
      {reasons.map((reason) => (
        <p key={reason} className="notice warn">
          {reason}
        </p>
      ))}
      {problems.length > 0 && (
        <div className="notice bad">
          <p>It can't be accepted as things stand.</p>
          <Problems problems={problems.map(withinChange)} />
        </div>
      )}
      {answerNote && (
        <p className="notice">
          The answer: <q>{answerNote}</q>
        </p>
      )}
      {isWaiting && <Terms proposalId={id} />}
      {isWaiting && canPlay && <Answers proposal={proposal} heading={heading} />}
    </article>
  );
}

function Answers({ proposal, heading }: { proposal: Proposal; heading: string }): ReactNode {
  const { id: proposalId, answerable, mine, problems = [] } = proposal;
  return (
    <div className="actions">
      {answerable && problems.length === 0 && (
        <QuickAction
          label="Accept"
          title={`Accept: ${heading}`}
          Icon={Check}
          className={mine ? undefined : "primary"}
          mutation={AnswerProposalDocument}
          input={{ proposalId, accept: true }}
        />
      )}
      {answerable && !mine && (
        <Action
          id={`decline-${proposalId}`}
          label="Decline"
          title={`Decline: ${heading}`}
          isDangerous
          mutation={AnswerProposalDocument}
          defaults={{ note: NO_TEXT }}
          toInput={({ note }) => ({ proposalId, accept: false, note })}
        >
          {(control) => <TextField control={control} name="note" label="Say why" rows={3} />}
        </Action>
      )}
      {mine && (
        <QuickAction
          label="Withdraw"
          title={`Withdraw: ${heading}`}
          mutation={WithdrawProposalDocument}
          input={{ proposalId }}
        />
      )}
    </div>
  );
}
