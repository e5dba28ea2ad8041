import { purseByOwnerId } from "../../campaign/gold/reads.js";
import {
  type StandingOrder,
  standingOrderById,
  standingOrdersOfCampaign,
} from "../../campaign/standing-orders/standing-order.js";
import type { Campaign } from "../../engine/campaign.js";
import type { Event } from "../../engine/records.js";
import type { OrderReport } from "../../rules/time/standing-orders.js";
import { PurseType } from "../../schema/gold/ledger.js";
import { EventType } from "../../schema/history/event.js";
import {
  StandingOrderConnection,
  StandingOrderReportType,
  StandingOrderType,
} from "../../schema/standing-orders/standing-order.js";
import { ArchivedPageArgs, CampaignType } from "../../schema/table/campaign.js";
import { FieldResolver, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";
import { firstTouched } from "../history/events.js";
import { about, EventPayload, PayloadType } from "../payload.js";
import { ABOUT_DATE, dateOf } from "../time/dates.js";

@Resolver(() => StandingOrderType)
export class StandingOrderResolver extends FieldsOf<StandingOrder> {
  @OptionalResolver(() => PurseType, "The purse that pays. Null for the world outside.")
  from = this.load(purseByOwnerId, "fromOwnerId");

  @OptionalResolver(() => PurseType, "The purse that is paid. Null for the world outside.")
  to = this.load(purseByOwnerId, "toOwnerId");

  @OptionalResolver(() => String, `\`nextDay\` ${ABOUT_DATE}`)
  nextDate = dateOf(({ campaignId, nextDay }: StandingOrder) => [campaignId, nextDay]);
}

@Resolver(() => StandingOrderReportType)
export class StandingOrderReportResolver extends FieldsOf<OrderReport> {
  @FieldResolver(() => StandingOrderType, "As it now stands. A dry run leaves it unchanged.")
  standingOrder = this.loadRequired(standingOrderById, "standingOrderId");
}

@Resolver(() => CampaignType)
export class CampaignOrdersResolver extends FieldsOf<Campaign> {
  @FieldResolver(() => StandingOrderConnection, "Those that the caller may see, oldest first.", {
    args: ArchivedPageArgs,
  })
  standingOrders = this.load(standingOrdersOfCampaign, "id");
}

@Resolver(() => EventType)
export class EventOrderResolver extends FieldsOf<Event> {
  @OptionalResolver(() => StandingOrderType, "The standing order that it touched.")
  standingOrder = firstTouched("standingOrder", standingOrderById);
}

@PayloadType("StandingOrderPayload", "A standing order after a change.")
export class StandingOrderPayload extends EventPayload<{ standingOrderId: string }> {
  @OptionalResolver(() => StandingOrderType, about("standing order"))
  standingOrder = this.load(standingOrderById, "standingOrderId");
}
