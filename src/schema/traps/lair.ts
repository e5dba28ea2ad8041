import type { Lair } from "../../campaign/traps/lairs.js";
import { ArgsType, Defaulted, Field, ObjectType } from "../decorators.js";
import { connectionOf } from "../pages.js";
import { StandsFor } from "../typing.js";

@ObjectType(
  "Lair",
  "The traps of one place that the caller may see, but for archived ones. Locations that differ only in case or spacing are one place.",
)
export class LairType extends StandsFor<Lair, "traps"> {
  @Field(() => String, "As its oldest trap spells it.")
  location!: string;
}

export const LairConnection = connectionOf("Lair", () => LairType);

@ArgsType()
export class LairSheetArgs {
  @Defaulted(() => Boolean, false, "Whether its stat blocks are in fifth-edition terms.")
  fifthEdition!: boolean;
}
