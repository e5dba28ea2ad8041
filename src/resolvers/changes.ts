// `applyChanges`, whose `ChangeInput` has a field for each row of `CONTENT_MUTATIONS`.
import * as gql from "type-graphql";
import { applyChanges, type Change, MAX_CHANGES } from "../campaign/commands/apply-changes.js";
import { eventById } from "../campaign/reads/events.js";
import { command } from "../campaign/write/command.js";
import { CampaignEventInputType } from "../schema/campaign/campaign.js";
import { EventType } from "../schema/campaign/event.js";
import { Defaulted, Field, InputType } from "../schema/decorators.js";
import type { Answer } from "./answer.js";
import { FieldResolver } from "./decorators.js";
import { declareMutations, mutation } from "./mutation.js";
import { CONTENT_MUTATIONS } from "./mutations.js";
import { EventPayload, PayloadType } from "./payloads.js";

@InputType(
  "ChangeInput",
  "Exactly one mutation on a campaign's contents, with that mutation's input.",
)
class ChangeInputType {
  [mutation: string]: Change["input"] | null | undefined;
}

for (const { command, input, description } of CONTENT_MUTATIONS) {
  gql.Field(() => input, { description, nullable: true })(ChangeInputType.prototype, command.name);
}

@InputType(
  "ApplyChangesInput",
  "Several changes to make as one. `memo` and `gameDate` go to each that has none of its own.",
)
class ApplyChangesInputType extends CampaignEventInputType {
  @Field(
    () => [ChangeInputType],
    `Up to ${MAX_CHANGES}, applied in order, all or none. Each sees what the earlier ones did. In place of an id, "$0" names what the first change made, "$1" the second, and so on.`,
  )
  changes!: ChangeInputType[];

  @Defaulted(() => Boolean, false, "Meets the same refusals, stores nothing, and uses no key up.")
  dryRun!: boolean;
}

@PayloadType(
  "ChangesPayload",
  "What a batch did. Each problem's path starts with `changes` and the index.",
)
class ChangesPayload extends EventPayload<{ eventIds: string[]; summaries: string[] }> {
  @FieldResolver(
    () => [EventType],
    "One for each change, but those that are secret from the caller. Empty after a refusal or a dry run.",
  )
  events = this.loadAll(eventById, "eventIds");

  @FieldResolver(() => [String], "What happened, or what would: a sentence for each change.")
  summaries = (answer: Answer<{ summaries: string[] }>): string[] => answer.summaries ?? [];
}

function changesIn(fields: ChangeInputType): Change[] {
  return CONTENT_MUTATIONS.flatMap(({ command }) => {
    const input = fields[command.name];
    return input ? { command, input } : [];
  });
}

const applyChangesAsSent = command({
  name: applyChanges.name,
  role: applyChanges.role,
  campaign: "campaignId",
  apply: (write, { campaignId, changes, dryRun }: ApplyChangesInputType) =>
    applyChanges.apply(write, { campaignId, dryRun, changes: changes.flatMap(changesIn) }),
});

declareMutations([
  mutation(
    applyChangesAsSent,
    ApplyChangesInputType,
    ChangesPayload,
    "Makes several changes as one, which are also undone as one. Each needs the rights that it would singly.",
  ),
]);
