// Players ask the GM for gold.
import { NEW, remove, sizeOf } from "../model.js";
import { coins, type Moves, naming } from "./move.js";

const MOST_WAITING = 5;

export const PROPOSALS: Moves = {
  createProposal: [
    3,
    ({ state, campaignId, one, dice }) => {
      const cp = dice.roll(1, 10_000);
      return (
        sizeOf(state.proposals) < MOST_WAITING && {
          input: { campaignId, changes: [{ grantGold: { ownerId: one, amount: coins(cp) } }] },
          by: one,
          change: ({ proposals }) => (proposals[NEW] = { owner: one, cp }),
          learn: naming("proposal", "proposals"),
        }
      );
    },
  ],
  answerProposal: [
    2,
    ({ state, dice }) => {
      const [proposal, accept] = [dice.find(state.proposals), !dice.oneIn(3)];
      return (
        proposal && {
          input: { proposalId: proposal.id, accept },
          gold: accept ? [[proposal.owner, proposal.cp]] : [],
          change: ({ proposals }) => {
            remove(proposals, proposal.id);
          },
        }
      );
    },
  ],
  withdrawProposal: [
    1,
    ({ state, dice }) => {
      const proposal = dice.find(state.proposals);
      return (
        proposal && {
          input: { proposalId: proposal.id },
          change: ({ proposals }) => {
            remove(proposals, proposal.id);
          },
        }
      );
    },
  ],
};
