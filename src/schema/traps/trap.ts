import { ID, Int } from "type-graphql";
import type { TrapGroup } from "../../campaign/traps/trap-group.js";
import type { Trap } from "../../campaign/traps/trap.js";
import type { TrapDesignInput, TrapReset } from "../../rules/traps/design.js";
import type { TrapLink } from "../../rules/traps/group.js";
import type { TrapAction, TrapStatus, TrapTransition } from "../../rules/traps/lifecycle.js";
import { EXPECTED_VERSION } from "../client-data.js";
import {
  ArgsType,
  Defaulted,
  describedEnum,
  Field,
  InputType,
  ObjectType,
  Optional,
} from "../decorators.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { BY_NAME, connectionOf } from "../pages.js";
import { ArchivedPageArgs, CampaignEventInput } from "../table/campaign.js";
import { StandsFor } from "../typing.js";
import { TrapDesignType } from "./design.js";
import { TrapLinkEnum } from "./group.js";
import { TrapResetEnum } from "./vocabulary.js";

const TrapStatusEnum = describedEnum<TrapStatus>("TrapStatus", "Where a trap stands.", {
  DESIGNED: "On paper. Its design can still be edited.",
  UNDER_CONSTRUCTION: "Being built or repaired.",
  ARMED: "Ready to go off.",
  SPRUNG: "It went off and has not been reset.",
  DISABLED: "Someone put it out of action.",
});

export const TrapActionEnum = describedEnum<TrapAction>("TrapAction", "A step in a trap's life.", {
  BUILD: "`startTrapProject`.",
  PLACE: "`placeTrap`: the GM puts it in ready-made.",
  ARM: "`armTrap`.",
  SPRING: "`springTrap`.",
  DISABLE: "`disableTrap`.",
  RESET: "`resetTrap`.",
  REPAIR: "`startTrapRepair`.",
});

@ObjectType("TrapTransition", "A row of the table that governs a trap's life.")
export class TrapTransitionType extends StandsFor<TrapTransition> {
  @Field(() => TrapStatusEnum, "The status before.")
  from!: TrapStatus;

  @Field(() => TrapActionEnum, "The step.")
  action!: TrapAction;

  @Field(() => TrapStatusEnum, "The status after.")
  to!: TrapStatus;

  @Field(() => [TrapResetEnum], "The reset types that allow it.")
  resets!: TrapReset[];
}

@NodeType(
  "Trap",
  "A trap in a campaign. It is secret from players who neither designed nor built it, until the GM reveals it.",
)
export class TrapType extends StandsFor<Trap, "campaignId" | "sequence"> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => String, "Its name.")
  name!: string;

  @Optional(() => String, "Where it is.")
  location!: string | null;

  @Field(() => TrapStatusEnum, "Where it stands.")
  status!: TrapStatus;

  @Field(() => Boolean, "Whether all players see its name, place and status.")
  revealed!: boolean;

  @Field(() => Boolean, "An archived trap takes no more steps.")
  archived!: boolean;
}

export const TrapConnection = connectionOf("Trap", () => TrapType);

@ArgsType()
export class TrapPageArgs extends ArchivedPageArgs {
  @Optional(() => String, BY_NAME)
  name?: string | null;

  @Optional(() => TrapStatusEnum, "Only traps with this status.")
  status?: TrapStatus | null;

  @Optional(() => String, "Only traps in this place, whatever its case or spacing.")
  location?: string | null;
}

@NodeType(
  "TrapGroup",
  "Connected traps, which are built as one project and then each live their own life.",
)
export class TrapGroupType extends StandsFor<TrapGroup, "campaignId" | "sequence" | "secretId"> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => TrapLinkEnum, "How the parts act together.")
  link!: TrapLink;
}

export const TrapGroupConnection = connectionOf("TrapGroup", () => TrapGroupType);

@InputType("PlacementInput", "Where a new trap is, and whose it is.")
export class PlacementInput extends CampaignEventInput {
  @Optional(() => String, "Where it is.")
  location?: string | null;

  @Optional(() => ID, "The character whose design it is; a player must name one of their own.")
  designerId?: string | null;

  @Defaulted(() => Boolean, false, "The GM places it ready-made, with no project.")
  armed?: boolean;
}

@InputType("CreateTrapInput", "A trap to save.")
export class CreateTrapInput extends PlacementInput {
  @Field(() => TrapDesignType, "The design. It must be legal.")
  design!: TrapDesignInput;
}

@InputType("CreateTrapGroupInput", "Connected traps to save.")
export class CreateTrapGroupInput extends PlacementInput {
  @Field(() => String, "The group's name.")
  name!: string;

  @Field(() => TrapLinkEnum, "How the parts act together.")
  link!: TrapLink;

  @Field(() => [TrapDesignType], "Two or more designs, each saved as a trap.")
  parts!: TrapDesignInput[];
}

@InputType("TrapInput", "A trap in a campaign.")
export class TrapInput extends EventInputType {
  @Field(() => ID, "The trap.")
  trapId!: string;
}

@InputType("UpdateTrapInput", "Changes to a trap. A field that is left out stays as it is.")
export class UpdateTrapInput extends TrapInput {
  @Optional(() => TrapDesignType, "The whole design. It can change only until work starts.")
  design?: TrapDesignInput | null;

  @Optional(() => String, "Where it is. Null clears it.")
  location?: string | null;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;
}

@InputType("ArchiveTrapInput", "A trap to put away or bring back.")
export class ArchiveTrapInput extends TrapInput {
  @Defaulted(() => Boolean, true, "False brings it back.")
  archived!: boolean;
}

@InputType("RevealTrapInput", "A trap to show the players, or to make secret again.")
export class RevealTrapInput extends TrapInput {
  @Defaulted(() => Boolean, true, "False makes it secret again.")
  revealed!: boolean;
}
