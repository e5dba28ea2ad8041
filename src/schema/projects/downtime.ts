import { ID, Int } from "type-graphql";
import type { Tool } from "../../rules/characters/tools.js";
import type { Coins } from "../../rules/coins.js";
import { formatMoney } from "../../rules/money.js";
import { SRD_TRAINING } from "../../rules/time/activities.js";
import { ToolEnum } from "../crafting.js";
import { Field, InputType, Optional } from "../decorators.js";
import { EventInputType } from "../notes.js";
import { CoinsScalar } from "../scalars.js";

@InputType("GrantDowntimeInput", "Days for characters to bank.")
export class GrantDowntimeInput extends EventInputType {
  @Field(() => [ID], "Who gets them.")
  characterIds!: string[];

  @Field(() => Int, "How many each one gets.")
  days!: number;
}

@InputType("StartActivityInput", "A use of downtime that makes nothing: research, a job, training.")
export class StartActivityInput extends EventInputType {
  @Field(() => ID, "Who does it.")
  characterId!: string;

  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => Int, "The days of work that it takes.")
  days!: number;

  @Optional(() => CoinsScalar, "Paid for each day, as it is worked.")
  costPerDay?: Coins | null;

  @Optional(() => CoinsScalar, "Received for each day. It is the GM's call.")
  incomePerDay?: Coins | null;

  @Optional(
    () => ToolEnum,
    `The proficiency that it ends in. Less than ${SRD_TRAINING.days} days at ${formatMoney(SRD_TRAINING.costPerDay)} a day is the GM's call.`,
  )
  trains?: Tool | null;
}

@InputType("AssistInput", "A project and its assistant.")
export class AssistInput extends EventInputType {
  @Field(() => ID, "The project.")
  projectId!: string;

  @Field(() => ID, "The assistant.")
  characterId!: string;
}

@InputType("SpendDowntimeInput", "Banked days that go to no project.")
export class SpendDowntimeInput extends EventInputType {
  @Field(() => ID, "Whose days.")
  characterId!: string;

  @Field(() => Int, "How many.")
  days!: number;

  @Optional(() => CoinsScalar, "What the character spent meanwhile.")
  goldSpent?: Coins | null;
}
