import { type Change, MAX_CHANGES } from "../../engine/write/apply-changes.js";
import { Defaulted, Field, InputType } from "../decorators.js";
import { CampaignEventInput } from "../table/campaign.js";

/** It gets a field for each of the features' `changes` as the schema is built. */
@InputType(
  "ChangeInput",
  "Exactly one mutation on a campaign's contents, with that mutation's input.",
)
export class ChangeInputType {
  [mutation: string]: Change["input"] | null | undefined;
}

@InputType(
  "ApplyChangesInput",
  "Several changes to make as one. `gameDate` goes to each that has none of its own. So does `memo`, but only to those as secret as the most secret.",
)
export class ApplyChangesInput extends CampaignEventInput {
  @Field(
    () => [ChangeInputType],
    `Up to ${MAX_CHANGES}, applied in order, all or none. Each sees what the earlier ones did. In place of an id, "$0" names what the first change made, "$1" the second, and so on.`,
  )
  changes!: ChangeInputType[];

  @Defaulted(() => Boolean, false, "Meets the same refusals, stores nothing, and uses no key up.")
  dryRun!: boolean;
}
