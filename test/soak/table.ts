// A campaign with its GM and players, and the record of all that they were told.
import assert from "node:assert/strict";
import { inputOf } from "../support/any-input.js";
import { ADMIN_TOKEN } from "../support/cli.js";
import { HATTER } from "../support/table.js";
import type { Answer, Client, Request } from "./client.js";
import type { Dice } from "./dice.js";
import type { Receiver } from "./receiver.js";
import type { Caller } from "./tally.js";

const PLAYERS = 3;
const SHEET = { ...HATTER, trapmakingBonus: 20, startingGold: 90_000 };

export interface Seat {
  caller: Caller;
  token: string;
  /** A player's characters. */
  own?: string[];
}

export const ADMIN: Seat = { caller: "admin", token: ADMIN_TOKEN };

/** A request that was accepted, and was no dry run. */
export interface Receipt extends Pick<Answer, "unanswered" | "sentAt"> {
  mutation: string;
  key: string;
  /** Unless it is secret from the caller. */
  eventId?: string;
}

export class Table {
  campaignId = "";
  gm = ADMIN;
  readonly players: Seat[] = [];
  readonly receipts: Receipt[] = [];
  /** The events that its webhook was sent, as they came. */
  delivered: string[] = [];
  /** What its subscriber heard, who came after the opening. */
  heard = { byGm: true, ids: [] as string[] };
  private requests = 0;

  constructor(
    readonly name: string,
    private readonly client: Client,
  ) {}

  async open(receiver: Receiver, dice: Dice) {
    const houseRules = { downtimeMode: dice.pick(["BANKED", "OPEN"]), maxAssistants: PLAYERS };
    const { campaign } = await this.must("createCampaign", { name: this.name, houseRules });
    const campaignId = (this.campaignId = campaign.id);
    const { url, delivered } = receiver.open();
    this.delivered = delivered;
    await this.must("createWebhook", { campaignId, url, withSecrets: true });
    this.gm = await this.seat();
    while (this.players.length < PLAYERS) {
      const { character } = await this.must("createCharacter", { campaignId, ...SHEET });
      this.players.push(await this.seat([character.id]));
    }
    const characterIds = this.players.flatMap(({ own = [] }) => own);
    await this.must("grantDowntime", { characterIds, days: 500 });
    await this.must("grantGold", { ownerId: campaignId, amount: 90_000 });
  }

  /** With a key of its own, where the mutation takes one for itself. */
  requestFor(mutation: string, { token }: Seat, input: Request["input"]): Request {
    const takesKey =
      "idempotencyKey" in inputOf(mutation).getFields() && mutation !== "settleRequest";
    const key = takesKey ? { idempotencyKey: `${this.name} request ${this.requests++}` } : {};
    return { mutation, token, input: { ...input, ...key } };
  }

  async send(request: Request, { caller }: Seat) {
    const { mutation, input } = request;
    const answer = await this.client.mutate(request);
    const { payload, refusal, unanswered, sentAt } = answer;
    this.client.tally.countMutation(mutation, caller, refusal);
    if (unanswered > 0) this.client.tally.count("requests sent again");
    const isOfAnother = mutation === "createCampaign" && this.campaignId !== "";
    const isWrite = !refusal && "event" in payload && !input.dryRun && mutation !== "settleRequest";
    if (isWrite && !isOfAnother) {
      const key = input.idempotencyKey as string;
      this.receipts.push({ mutation, key, eventId: payload.event?.id, unanswered, sentAt });
    }
    return answer;
  }

  private async must(mutation: string, input: Request["input"]) {
    const { payload, refusal } = await this.send(this.requestFor(mutation, ADMIN, input), ADMIN);
    assert(!refusal, `${this.name}: ${mutation} was refused, for ${refusal}.`);
    return payload;
  }

  private async seat(own?: string[]): Promise<Seat> {
    const caller = own ? "player" : "GM";
    const seat = { role: caller.toUpperCase(), label: caller, characterIds: own };
    const { token } = await this.must("createAccessToken", {
      campaignId: this.campaignId,
      ...seat,
    });
    // A retry's answer has no token, so another seat is made.
    return token ? { caller, token, own } : this.seat(own);
  }
}
