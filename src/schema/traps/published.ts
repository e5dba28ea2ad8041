import { Int } from "type-graphql";
import type { Copper } from "../../rules/money.js";
import type { TrapDesign } from "../../rules/traps/design.js";
import type { PublishedTrap, PublishedTrapFilter } from "../../rules/traps/published/library.js";
import type { TrapKind } from "../../rules/traps/vocabulary.js";
import { Field, InputType, ObjectType, Optional, Root } from "../decorators.js";
import { MoneyType } from "../money.js";
import { connectionOf } from "../pages.js";
import { JsonScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { TrapDesignType } from "./design.js";
import { TrapKindEnum } from "./vocabulary.js";

@ObjectType("PublishedTrap", "One of the 3.5 SRD's sample traps, as a design to start from.")
export class PublishedTrapType extends StandsFor<PublishedTrap> {
  @Field(() => String, "Traps of different ratings can share one.")
  name!: string;

  @Field(() => TrapDesignType, "Its design, in the shape of the input.")
  design!: TrapDesign;

  @Field(
    () => JsonScalar,
    "The same design whole, ready to be sent as a `TrapDesignInput` variable.",
    { cost: 25 },
  )
  designJson(@Root() trap: PublishedTrap): TrapDesign {
    return trap.design;
  }

  @Field(() => Int, "As the SRD prints it.")
  printedChallengeRating!: number;

  @Field(() => MoneyType, "As the SRD prints it: a market price, or a magic trap's cost.")
  printedCost!: Copper;

  @Field(() => Int, "As the SRD prints it for a magic device, and otherwise 0.")
  printedXpCost!: number;

  @Optional(() => String, "Why a quote under SRD_35 gives another figure, where it does.")
  note!: string | null;
}

@InputType("PublishedTrapFilter", "Published traps that meet every field given.")
export class PublishedTrapFilterType extends StandsFor<PublishedTrapFilter> {
  @Optional(() => String, "Part of the name. Whole names come first, then beginnings.")
  name?: string | null;

  @Optional(() => Int, "Of this printed rating.")
  challengeRating?: number | null;

  @Optional(() => TrapKindEnum, "Of this kind.")
  kind?: TrapKind | null;
}

export const PublishedTrapConnection = connectionOf("PublishedTrap", () => PublishedTrapType);
