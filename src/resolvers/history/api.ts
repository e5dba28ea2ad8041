// prettier-ignore
import { amendEvent, applyChanges, undoEvent } from "../../campaign/history/commands.js";
import { ApplyChangesInput } from "../../schema/history/changes.js";
import { UndoEventInput } from "../../schema/history/event.js";
import { AmendEventInput } from "../../schema/history/history.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { NodeResolver } from "../nodes.js";
import { EventPayload } from "../payload.js";
import { EventResolver, EventSubscriptionResolver } from "./events.js";
import { ChangesPayload } from "./payloads.js";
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
  ],
} as const satisfies FeatureApi;
