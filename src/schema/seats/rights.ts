import { ID } from "type-graphql";
import type { Rights } from "../../campaign/seats/rights.js";
import { Field, ObjectType } from "../decorators.js";
import { StandsFor } from "../typing.js";

@ObjectType(
  "Rights",
  "What the caller may do in a campaign, by their role and the house rules. While it is archived, all but `seesSecrets` are false or empty.",
)
export class RightsType extends StandsFor<Rights> {
  @Field(() => Boolean, "They read all that the GM does.")
  seesSecrets!: boolean;

  @Field(() => Boolean, "They may do what is for the GM only, and act for everyone.")
  manages!: boolean;

  @Field(() => Boolean, "They may change or propose anything at all.")
  plays!: boolean;

  @Field(() => Boolean, "What the rules leave to the GM needs no approval from anyone else.")
  makesGmCalls!: boolean;

  @Field(() => Boolean, "They may spend from the treasury and take from the stash.")
  usesPartyGoods!: boolean;

  @Field(() => [ID], "The characters that a player acts for.")
  characterIds!: string[];
}
