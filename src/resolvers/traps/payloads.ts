import { trapById, trapGroupById } from "../../campaign/traps/reads.js";
import { TrapGroupType, TrapType } from "../../schema/traps/trap.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("TrapPayload", "A trap after a change.")
export class TrapPayload extends EventPayload<{ trapId: string }> {
  @OptionalResolver(() => TrapType, about("trap"))
  trap = this.load(trapById, "trapId");
}

@PayloadType("TrapGroupPayload", "A group of traps after it was saved.")
export class TrapGroupPayload extends EventPayload<{ groupId: string }> {
  @OptionalResolver(() => TrapGroupType, about("group"))
  group = this.load(trapGroupById, "groupId");
}
