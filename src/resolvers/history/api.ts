// prettier-ignore
import { amendEvent, applyChanges, undoEvent } from "../../campaign/history/commands.js";
import { settleRequest } from "../../engine/write/settle-request.js";
import { ApplyChangesInput } from "../../schema/history/changes.js";
import { UndoEventInput } from "../../schema/history/event.js";
import { AmendEventInput } from "../../schema/history/history.js";
import { SettleRequestInput } from "../../schema/history/settle-request.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { NodeResolver } from "../nodes.js";
import { EventPayload } from "../payload.js";
import { EventResolver, EventSubscriptionResolver } from "./events.js";
import { ChangesPayload, SettleRequestPayload } from "./payloads.js";
import { ViewChangeResolver } from "./view-changes.js";

export const HISTORY_API = {
  resolvers: [EventResolver, EventSubscriptionResolver, ViewChangeResolver, NodeResolver],
  changes: [
    mutation(
      amendEvent,
      AmendEventInput,
      EventPayload,
      "Corrects an event's memo or game date. The payload's event is a new one, which keeps the old notes. GM only.",
    ),
    mutation(
      undoEvent,
      UndoEventInput,
      EventPayload,
      "Reverses an event and the rest of its batch, by new events. GM only.",
    ),
  ],
  mutations: (changes) => [
    mutation(
      applyChanges(changes),
      ApplyChangesInput,
      ChangesPayload,
      "Makes several changes as one, which are also undone as one. Each needs the rights that it would singly.",
    ),
    {
      name: "settleRequest",
      input: SettleRequestInput,
      payload: SettleRequestPayload,
      description:
        "Finds out whether a request whose answer was lost was made. If it wasn't, its key is void for 7 days, so that it can't arrive late and be made after all.",
      resolve: settleRequest,
    },
  ],
} as const satisfies FeatureApi;
