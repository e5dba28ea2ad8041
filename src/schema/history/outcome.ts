import { ID, Int } from "type-graphql";
import type {
  GoldChange,
  ItemChange,
  Outcome,
  WorkChange,
} from "../../campaign/history/outcome.js";
import type { Copper } from "../../rules/money.js";
import { Field, ObjectType, Optional } from "../decorators.js";
import { MoneyType } from "../money.js";
import { StandsFor } from "../typing.js";

const OWNER_ID =
  "Its owner, or the campaign for the party. Null for one that a dry run would create.";
const OWNER_NAME = "What the owner is called today.";

@ObjectType("GoldChange", "What one purse gained or lost.")
class GoldChangeType extends StandsFor<GoldChange> {
  @Optional(() => ID, OWNER_ID)
  ownerId!: string | null;

  @Field(() => String, OWNER_NAME)
  ownerName!: string;

  @Field(() => MoneyType, "Negative when gold left the purse.")
  amount!: Copper;

  @Field(() => MoneyType, "What the purse then held.")
  balanceAfter!: Copper;
}

@ObjectType("ItemChange", "How many pieces of an item one owner gained or lost.")
class ItemChangeType extends StandsFor<ItemChange> {
  @Optional(() => ID, OWNER_ID)
  ownerId!: string | null;

  @Field(() => String, OWNER_NAME)
  ownerName!: string;

  @Optional(() => ID, "The item. Null for one that a dry run would create.")
  itemId!: string | null;

  @Field(() => String, "What the item was called at the time.")
  name!: string;

  @Field(() => Int, "Negative for a loss.")
  quantity!: number;
}

@ObjectType("WorkChange", "How far one project advanced.")
class WorkChangeType extends StandsFor<WorkChange> {
  @Optional(() => ID, "The project. Null for one that a dry run would create.")
  projectId!: string | null;

  @Field(() => String, "What the project was called at the time.")
  name!: string;

  @Field(() => Int, "Days of progress: 0 after a failed Craft check, and negative for an undo.")
  days!: number;

  @Field(() => Boolean, "Whether these days finished it.")
  completed!: boolean;
}

@ObjectType("Outcome", "What an event or a change did, as far as the caller may see.")
export class OutcomeType extends StandsFor<Outcome> {
  @Field(() => String, "What happened, in a sentence.")
  summary!: string;

  @Field(
    () => [GoldChangeType],
    "One for each purse, in the order touched. The world outside the campaign has none.",
  )
  gold!: GoldChange[];

  @Field(
    () => [ItemChangeType],
    "One for each owner and item whose count changed. A gift is a loss and a gain.",
  )
  items!: ItemChange[];

  @Field(() => [WorkChangeType], "One for each project that was worked on.")
  work!: WorkChange[];
}
