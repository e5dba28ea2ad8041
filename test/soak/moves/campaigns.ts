import { IDLE_WEBHOOK } from "../../support/table.js";
import { NEW, remove, sizeOf } from "../model.js";
import { type Moves, naming } from "./move.js";

export const CAMPAIGNS: Moves = {
  createCampaign: [
    1,
    ({ state, word }) =>
      sizeOf(state.spareCampaigns) === 0 && {
        input: { name: word },
        isAdmins: true,
        isFinal: true,
        change: ({ spareCampaigns }) => (spareCampaigns[NEW] = {}),
        learn: naming("campaign", "spareCampaigns"),
      },
  ],
  deleteCampaign: [
    1,
    ({ state, dice }) => {
      const spare = dice.find(state.spareCampaigns);
      return (
        spare && {
          input: { campaignId: spare.id },
          isAdmins: true,
          isFinal: true,
          change: ({ spareCampaigns }) => {
            remove(spareCampaigns, spare.id);
          },
        }
      );
    },
  ],
  updateCampaign: [1, ({ campaignId, word }) => ({ input: { campaignId, name: word } })],
  archiveCampaign: [
    1,
    ({ state, campaignId }) => ({
      input: { campaignId, archived: !state.isArchived },
      change: (next) => (next.isArchived = !state.isArchived),
    }),
  ],
  createWebhook: [
    1,
    ({ state, campaignId }) =>
      sizeOf(state.webhooks) < 2 && {
        input: { campaignId, ...IDLE_WEBHOOK },
        isFinal: true,
        change: ({ webhooks }) => (webhooks[NEW] = {}),
        learn: naming("webhook", "webhooks"),
      },
  ],
  deleteWebhook: [
    1,
    ({ state, dice }) => {
      const webhook = dice.find(state.webhooks);
      return (
        webhook && {
          input: { webhookId: webhook.id },
          isFinal: true,
          change: ({ webhooks }) => {
            remove(webhooks, webhook.id);
          },
        }
      );
    },
  ],
  createAccessToken: [
    1,
    ({ state, campaignId, one, word }) =>
      sizeOf(state.guestTokens) < 2 && {
        input: { campaignId, role: "PLAYER", label: word, characterIds: [one] },
        isFinal: true,
        change: ({ guestTokens }) => (guestTokens[NEW] = {}),
        learn: naming("accessToken", "guestTokens"),
      },
  ],
  updateAccessToken: [
    1,
    ({ state, dice, one }) => {
      const token = dice.find(state.guestTokens);
      return token && { input: { accessTokenId: token.id, characterIds: [one] }, isFinal: true };
    },
  ],
  revokeAccessToken: [
    1,
    ({ state, dice }) => {
      const token = dice.find(state.guestTokens);
      return (
        token && {
          input: { accessTokenId: token.id },
          isFinal: true,
          change: ({ guestTokens }) => {
            remove(guestTokens, token.id);
          },
        }
      );
    },
  ],
};
