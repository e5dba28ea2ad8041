import { ID } from "type-graphql";
import {
  VIEW_CAUSES,
  type ViewCause,
  type ViewChange,
} from "../../campaign/history/view-changes.js";
import { ArgsType, describedEnum, Field, ObjectType } from "../decorators.js";
import { StandsFor } from "../typing.js";

const ViewCauseEnum = describedEnum(
  "ViewCause",
  "Why a client should read its data again. Later releases may add causes.",
  VIEW_CAUSES,
);

@ObjectType(
  "ViewChange",
  "What the caller may see has changed in a way that `campaignEvents` doesn't show. It never says what was hidden, or who did it.",
)
export class ViewChangeType extends StandsFor<ViewChange, "caller" | "sharedAs"> {
  @Field(() => [ViewCauseEnum], "Each that applies since the last notice.")
  causes!: ViewCause[];
}

@ArgsType()
export class ViewChangesArgs {
  @Field(() => ID, "The campaign.")
  campaignId!: string;
}
