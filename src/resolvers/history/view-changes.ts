import { followView, type ViewChange } from "../../campaign/history/view-changes.js";
import type { KnownCaller } from "../../engine/access/caller.js";
import { Root } from "../../schema/decorators.js";
import { ViewChangesArgs, ViewChangeType } from "../../schema/history/view-change.js";
import { ViewerType } from "../../schema/seats/tokens.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, Resolver, Subscription } from "../decorators.js";

@Resolver(() => ViewChangeType)
export class ViewChangeResolver extends FieldsOf<ViewChange> {
  @Subscription(
    () => ViewChangeType,
    "Says when to drop a cache and read again: a character was hidden, a secret gift came, the token was reassigned. Use it beside `campaignEvents`. It ends with `UNAUTHENTICATED` when the token is revoked or expires.",
    ViewChangesArgs,
    ({ session }, { campaignId }) => followView(session, campaignId),
  )
  viewChanges(@Root() change: ViewChange, @Ctx() context: Context): ViewChange {
    context.refresh(change.caller);
    return change;
  }

  @FieldResolver(
    () => ViewerType,
    "The caller as they now stand, through whom all can be read again.",
  )
  viewer(@Root() { caller }: ViewChange): KnownCaller {
    return caller;
  }
}
