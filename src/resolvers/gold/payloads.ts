import { purseByOwnerId } from "../../campaign/gold/reads.js";
import { PurseType } from "../../schema/gold/ledger.js";
import { FieldResolver, OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("PursePayload", "A purse after a change.")
export class PursePayload extends EventPayload<{ ownerId: string }> {
  @OptionalResolver(() => PurseType, about("purse"))
  purse = this.load(purseByOwnerId, "ownerId");
}

@PayloadType("SplitGoldPayload", "Purses after a split. The event's entries show each share.")
export class SplitGoldPayload extends EventPayload<{ ownerIds: string[] }> {
  @FieldResolver(() => [PurseType], "The purses that got a share.")
  purses = this.loadAll(purseByOwnerId, "ownerIds");
}
