import { Inbox as InboxIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import { usePages } from "../api/queries.js";
import { AllProposalsDocument } from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Page } from "../parts/Page.js";
import { useTable } from "../table.js";
import { OwnDesigns } from "./OwnDesigns.js";
import { type Proposal, ProposalCards, useWaitingProposals } from "./ProposalCard.js";
import { Trade } from "./Trade.js";
import { isForViewer, useWaiting } from "./waiting.js";
import { WaitingDesigns } from "./WaitingDesigns.js";

export default function Inbox(): ReactNode {
  const { campaignId, isGm } = useTable();
  const waiting = useWaitingProposals();
  const all = usePages(AllProposalsDocument, { campaignId }, (data) => data.campaign?.proposals);
  const isEmpty = useWaiting()?.count === 0;
  const isOurs = (proposal: Proposal): boolean => isForViewer(proposal, isGm);
  return (
    <Page title="Inbox" lead="Requests, trades and designs, and their answers." actions={<Trade />}>
      {isEmpty && (
        <Empty title="Nothing is waiting for you" Icon={InboxIcon}>
          <p>
            {isGm
              ? "When a player asks you for something, it arrives here at once."
              : "When someone offers you a trade, it arrives here at once."}
          </p>
        </Empty>
      )}
      <Pile title="Waiting for you" proposals={waiting.data?.filter(isOurs) ?? []}>
        {isGm && !isEmpty && <WaitingDesigns />}
      </Pile>
      <Paged pages={waiting} empty={null}>
        {(proposals) => (
          <Pile title="Waiting for others" proposals={proposals.filter((each) => !isOurs(each))} />
        )}
      </Paged>
      {!isGm && <OwnDesigns />}
      <Paged pages={all} empty={null}>
        {(proposals) => (
          <Pile
            title="Settled"
            proposals={proposals.filter(({ status }) => status !== "WAITING")}
          />
        )}
      </Paged>
    </Page>
  );
}

function Pile(props: { title: string; proposals: Proposal[]; children?: ReactNode }): ReactNode {
  const { title, proposals, children } = props;
  const id = useId();
  if (proposals.length === 0 && !children) return null;
  return (
    <section className="stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {proposals.length > 0 && <ProposalCards proposals={proposals} />}
      {children}
    </section>
  );
}
