import { ID } from "type-graphql";
import { EventInputType } from "./campaign/notes.js";
import { Defaulted, Field, InputType } from "./decorators.js";

@InputType("ImportLedgerInput", "A ledger that was kept elsewhere, for one purse.")
export class ImportLedgerInputType extends EventInputType {
  @Field(() => ID, "A character, or the campaign for the party's treasury.")
  ownerId!: string;

  @Field(() => String, "The text of the CSV file. Send it as a variable.")
  csv!: string;

  @Defaulted(() => Boolean, false, "True gives the notes and the balance, and stores nothing.")
  dryRun!: boolean;
}
