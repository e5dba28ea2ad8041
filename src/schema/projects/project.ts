import { ID, Int } from "type-graphql";
import type { SupplyInput } from "../../campaign/items/stock.js";
import type { Project } from "../../campaign/projects/project.js";
import type { DowntimeLog } from "../../campaign/projects/reads.js";
import type { Tool } from "../../rules/characters/tools.js";
import type { Coins } from "../../rules/coins.js";
import type { ItemDesignInput } from "../../rules/items/design.js";
import type { Copper } from "../../rules/money.js";
import type { ProjectAction, ProjectStatus } from "../../rules/projects/lifecycle.js";
import { WORKDAYS_PER_WEEK } from "../../rules/quotes.js";
import { EXPECTED_VERSION, VERSION } from "../client-data.js";
import { ToolEnum } from "../crafting.js";
import { ArgsType, Defaulted, describedEnum, Field, InputType, Optional } from "../decorators.js";
import { ItemDesignType } from "../items/design.js";
import { ABOUT_STOCK, SupplyType } from "../items/supplies.js";
import { MoneyType } from "../money.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { BY_NAME, connectionOf, PageArgs } from "../pages.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";

export const ProjectStatusEnum = describedEnum<ProjectStatus>(
  "ProjectStatus",
  "Where a project stands.",
  {
    IN_PROGRESS: "Paid for, with days still to log.",
    COMPLETED: "All its days are logged.",
    CANCELLED: "Given up.",
    VOIDED: "Its start was undone.",
  },
);

export const ProjectActionEnum = describedEnum<ProjectAction>(
  "ProjectAction",
  "What can be done to a project.",
  {
    LOG: "`logDowntime`.",
    CANCEL: "`cancelProject`.",
    RENAME: "`renameProject`.",
    HAND_OVER: "`handOverProject`.",
  },
);

export const ProjectKindEnum = describedEnum("ProjectKind", "What a project is for.", {
  ITEM: "Making an item, or a batch of them.",
  TRAP: "Building a trap or a group of traps.",
  REPAIR: "Repairing a trap.",
  ACTIVITY: "Any other use of downtime: research, a job, training.",
});

@NodeType(
  "Project",
  "Work that is paid for up front and finished in downtime. Its terms are fixed at payment.",
)
export class ProjectType extends StandsFor<
  Project,
  | "campaignId"
  | "sequence"
  | "secretId"
  | "craftDc"
  | "crafterId"
  | "assistantIds"
  | "payerId"
  | "forOwnerId"
  | "feeCp"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => ProjectKindEnum, "What it is for.")
  kind!: keyof typeof ProjectKindEnum;

  @Field(() => String, "Its name, which finished items take.")
  name!: string;

  @Field(() => ProjectStatusEnum, "Where it stands.")
  status!: ProjectStatus;

  @Field(() => MoneyType, "What was paid to start it.")
  paid!: Copper;

  @Field(() => Int, "The share of the payment that cancelling returns.")
  refundPercent!: number;

  @Field(() => Int, "The crafter's bonus when they took it on.")
  bonus!: number;

  @Field(() => Int, "The days of progress that it needs in all.")
  daysRequired!: number;

  @Field(() => Int, "The days of progress so far.")
  daysDone!: number;

  @Field(() => MoneyType, "What each day of an activity costs.")
  costPerDay!: Copper;

  @Field(() => MoneyType, "What each day of an activity brings in.")
  incomePerDay!: Copper;

  @Optional(() => ToolEnum, "The proficiency that an activity ends in.")
  trains!: Tool | null;

  @Field(() => Int, VERSION)
  version!: number;
}

export const ProjectConnection = connectionOf("Project", () => ProjectType);

@ArgsType()
export class ProjectPageArgs extends PageArgs {
  @Optional(() => String, BY_NAME)
  name?: string | null;

  @Optional(() => ProjectStatusEnum, "Only projects with this status.")
  status?: ProjectStatus | null;
}

@NodeType("DowntimeLog", "One stretch of work on a project.")
export class DowntimeLogType extends StandsFor<
  DowntimeLog,
  "sequence" | "characterId" | "eventId" | "projectId"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => Int, "The days spent.")
  days!: number;

  @Field(() => Int, "The days of progress: all of them, or none after a failed Craft check.")
  progressDays!: number;

  @Field(() => Int, "The days worked beyond five in a week, for the GM to call Constitution saves.")
  overtimeDays!: number;

  @Optional(() => Int, "The Craft check's total. Null when none was needed.")
  craftCheck!: number | null;

  @Field(() => MoneyType, "What the worker spent meanwhile.")
  goldSpent!: Copper;

  @Field(() => Boolean, "An undone log no longer counts.")
  undone!: boolean;
}

export const DowntimeLogConnection = connectionOf("DowntimeLog", () => DowntimeLogType);

@InputType("StartProjectInput", "Who works, who pays, and how much at most.")
export class StartProjectInput extends EventInputType {
  @Field(() => ID, "Who does the work.")
  characterId!: string;

  @Optional(
    () => ID,
    "Whose purse pays: a character, or the campaign for the treasury. The crafter's when left out.",
  )
  payerId?: string | null;

  @Optional(() => CoinsScalar, "Refuse if the price is above this.")
  maxCost?: Coins | null;
}

@InputType("StartNewWorkInput", "An item or a trap, which may have been begun elsewhere.")
export class StartNewWorkInput extends StartProjectInput {
  @Optional(
    () => Int,
    "Days worked before the table came to Forgebook, fewer than the project takes. They are logged, and no banked day is spent. GM only.",
  )
  daysDone?: number | null;

  @Optional(() => Boolean, "True takes no gold, so cancelling refunds none. GM only.")
  alreadyPaid?: boolean | null;
}

@InputType("StartItemProjectInput", "An item to make.")
export class StartItemProjectInput extends StartNewWorkInput {
  @Optional(() => ItemDesignType, "Give this, or the id of a recipe.")
  design?: ItemDesignInput | null;

  @Optional(() => ID, "A saved recipe, in place of a design.")
  recipeId?: string | null;

  @Optional(() => [SupplyType], ABOUT_STOCK.supplies)
  supplies?: SupplyInput[] | null;

  @Optional(() => ID, ABOUT_STOCK.upgradeItemId)
  upgradeItemId?: string | null;

  @Optional(
    () => ID,
    "Who gets the finished item: a character, or the campaign for the stash. By default the payer of a fee, or else the crafter.",
  )
  forOwnerId?: string | null;

  @Optional(
    () => CoinsScalar,
    "From the payer to the crafter, with the payment. It is never refunded.",
  )
  fee?: Coins | null;
}

@InputType("StartTrapProjectInput", "A trap or a group to build.")
export class StartTrapProjectInput extends StartNewWorkInput {
  @Optional(() => ID, "Give this, or the id of a group.")
  trapId?: string | null;

  @Optional(() => ID, "A group, to build all its parts as one project.")
  groupId?: string | null;
}

@InputType("StartTrapRepairInput", "A trap to repair.")
export class StartTrapRepairInput extends StartProjectInput {
  @Field(() => ID, "The trap.")
  trapId!: string;
}

@InputType("CancelProjectInput", "A project to give up.")
export class ProjectInput extends EventInputType {
  @Field(() => ID, "The project.")
  projectId!: string;
}

@InputType("LogDowntimeInput", "Days of work on a project.")
export class LogDowntimeInput extends ProjectInput {
  @Optional(() => ID, "An assistant. The crafter when left out.")
  characterId?: string | null;

  @Field(() => Int, "Days beyond what the project still needs are not spent.")
  days!: number;

  @Optional(
    () => CoinsScalar,
    "Lodging, tool hire and the like, paid by whoever worked, in the same event.",
  )
  goldSpent?: Coins | null;

  @Defaulted(
    () => Int,
    WORKDAYS_PER_WEEK,
    "Up to the length of a week. The log says how many days were over five in seven.",
  )
  workdaysPerWeek?: number;

  @Optional(() => Int, "The Craft check's total, for a trap whose builder can't take 10.")
  craftCheck?: number | null;

  @Defaulted(
    () => Boolean,
    false,
    "Attune to the item if this completes it and it needs attunement.",
  )
  attune?: boolean;
}

@InputType("RenameProjectInput", "A project's new name.")
export class RenameProjectInput extends ProjectInput {
  @Field(() => String, "The name.")
  name!: string;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;
}

@InputType("HandOverProjectInput", "A project's new crafter.")
export class HandOverProjectInput extends ProjectInput {
  @Field(() => ID, "Who takes it over. They must be eligible for the design as it was paid.")
  characterId!: string;
}
