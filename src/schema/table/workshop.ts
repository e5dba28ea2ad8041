import { ID, Int } from "type-graphql";
import type { Workshop } from "../../campaign/table/workshop.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import { MAX_WORKSHOP_PERCENT } from "../../rules/items/design.js";
import { MAX_WORKSHOP_USERS } from "../../rules/items/workshops.js";
import { EXPECTED_VERSION_OR_0, VERSION } from "../client-data.js";
import { RarityEnum } from "../crafting.js";
import { Defaulted, Field, InputType, Optional } from "../decorators.js";
import { NodeType } from "../node.js";
import { connectionOf } from "../pages.js";
import { StandsFor } from "../typing.js";
import { CampaignEventInput } from "./campaign.js";

const percent = (what: string): string =>
  `The share of the usual ${what}, from 0 to ${MAX_WORKSHOP_PERCENT}.`;
const MAX_RARITY = "The rarest item that it helps with. Null for any.";
const MAGIC_ONLY =
  "It helps with the magic alone, as an artificer's feature does: not with a mundane item, nor with the base.";

@NodeType(
  "SavedWorkshop",
  "A workshop that the GM has approved. A design names it as `savedWorkshop`.",
)
export class SavedWorkshopType extends StandsFor<
  Workshop,
  "campaignId" | "sequence" | "secretId" | "archived" | "characterIds"
> {
  @Field(() => ID, "Its id.") id!: string;
  @Field(() => String, "What a design calls it.") name!: string;
  @Field(() => Int, percent("gold")) costPercent!: number;
  @Field(() => Int, percent("days")) timePercent!: number;
  @Optional(() => RarityEnum, MAX_RARITY) maxRarity!: Rarity | null;
  @Field(() => Boolean, MAGIC_ONLY) magicOnly!: boolean;

  @Field(() => Int, VERSION)
  version!: number;
}

export const SavedWorkshopConnection = connectionOf("SavedWorkshop", () => SavedWorkshopType);

@InputType("SaveWorkshopInput", "A workshop to approve. It replaces one of the same name.")
export class SaveWorkshopInput extends CampaignEventInput {
  @Field(() => String, "What a design calls it.") name!: string;
  @Defaulted(() => Int, 100, percent("gold")) costPercent!: number;
  @Defaulted(() => Int, 100, percent("days")) timePercent!: number;
  @Optional(() => RarityEnum, MAX_RARITY) maxRarity?: Rarity | null;
  @Defaulted(() => Boolean, false, MAGIC_ONLY) magicOnly?: boolean;

  @Optional(() => [ID], `Who may use it, at most ${MAX_WORKSHOP_USERS}. Everyone when left out.`)
  characterIds?: string[] | null;

  @Optional(() => Int, EXPECTED_VERSION_OR_0)
  expectedVersion?: number | null;
}

@InputType("RemoveWorkshopInput", "A saved workshop to remove.")
export class RemoveWorkshopInput extends CampaignEventInput {
  @Field(() => String, "Its name.") name!: string;
}
