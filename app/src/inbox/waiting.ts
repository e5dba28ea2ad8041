import { useApi } from "../api/queries.js";
import { type ProposalSidesFragment, WaitingDocument } from "../generated/graphql.js";
import { useTable } from "../table.js";

export interface Request {
  id: string;
  /** Who asks whom. */
  heading: string;
  about: string;
}

/** The GM may answer any trade, but it waits for the player who is asked. */
export function isForViewer(proposal: ProposalSidesFragment, isGm: boolean): boolean {
  return proposal.answerable && (isGm ? proposal.to === null : !proposal.mine);
}

export function headingOf({ proposer, mine, to }: ProposalSidesFragment): string {
  if (to) return `${mine ? "You make" : `${proposer} makes`} ${to.name} an offer`;
  return mine ? "You ask the GM" : `${proposer} asks the GM`;
}

/** What waits for the viewer's answer: how much, and the first of it. Undefined until it is known. */
export function useWaiting(): { count: number; requests: Request[] } | undefined {
  const { campaignId, isGm } = useTable();
  const campaign = useApi(WaitingDocument, { campaignId, isGm }).data?.campaign;
  if (!campaign) return undefined;
  const { recipes, traps } = campaign;
  const proposals = campaign.proposals.nodes.filter((each) => isForViewer(each, isGm));
  const designs = [...(recipes?.nodes ?? []), ...(traps?.nodes ?? [])];
  return {
    count: proposals.length + (recipes?.totalCount ?? 0) + (traps?.totalCount ?? 0),
    requests: [
      ...proposals.map((proposal) => ({
        id: proposal.id,
        heading: headingOf(proposal),
        about: ["If you accept:", ...proposal.outcomes.map(({ summary }) => summary)].join(" "),
      })),
      ...designs.map(({ id, name, author }) => ({
        id,
        heading: `${author?.name ?? "A player"} asks about a design`,
        about: name,
      })),
    ],
  };
}
