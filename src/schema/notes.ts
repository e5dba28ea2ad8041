import { InputType, Optional } from "./decorators.js";

@InputType("EventInput", "What any change may carry.")
export class EventInputType {
  @Optional(() => String, "A note on the event, for all who can see it.")
  memo?: string | null;

  @Optional(
    () => String,
    'The date in the game, in any calendar: "3rd of Harvest, 1492". The campaign\'s `date` when left out.',
  )
  gameDate?: string | null;

  @Optional(
    () => String,
    "Any text unique to this request. A retry with it gets the first answer, and changes nothing.",
  )
  idempotencyKey?: string | null;
}
