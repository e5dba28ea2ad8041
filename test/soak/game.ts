// Plays one campaign. In each round it looks at the campaign, draws mutations from the schema, and has
// the GM and the players send them all at once.
import assert from "node:assert/strict";
import { anyInput, isHopeless, MUTATIONS } from "../support/any-input.js";
import { NOTHING } from "../support/likely.js";
import { LOOK, type World, worldOf } from "../support/world.js";
import type { Answer, Client, Request } from "./client.js";
import type { Dice } from "./dice.js";
import { ADMIN, type Seat, type Table } from "./table.js";

const MUTATIONS_IN_A_ROUND = 20;
const NAMES = Object.keys(MUTATIONS) as [string, ...string[]];

/** How often each kind of caller sends a mutation that is open to all. There are three players. */
const EAGERNESS = { admin: 0.2, GM: 1.5, player: 1 };

export class Game {
  private world: World;
  /** The seats, the party and the webhook of the opening, which no draw may take away. */
  private readonly fixtures = new Set<string>();
  private readonly spareCampaigns: string[] = [];
  private readonly codes: string[] = [];
  /** Each seat's last request that had a key. */
  private readonly last = new Map<Seat, { request: Request; answer: Answer }>();

  constructor(
    private readonly table: Table,
    private readonly client: Client,
    private readonly dice: Dice,
    private readonly spareUrl: string,
  ) {
    this.world = { dice, things: {}, seen: {} };
  }

  async look() {
    const { campaignId, gm } = this.table;
    const { campaign } = (await this.client.ask(gm.token, LOOK, { id: campaignId })).data;
    const isFirst = this.fixtures.size === 0;
    for (const { id } of isFirst ? [...campaign.accessToken.nodes, ...campaign.webhook] : [])
      this.fixtures.add(id);
    const isSpare = ({ id }: { id: string }) => !this.fixtures.has(id);
    const [accessToken, webhook] = [campaign.accessToken.nodes, campaign.webhook].map((list) =>
      list.filter(isSpare),
    );
    this.world = worldOf({ ...campaign, accessToken, webhook }, this.world);
    return campaign;
  }

  async playRound() {
    if ((await this.look()).archived) await this.reopen();
    const plays: (() => Promise<void>)[] = [];
    while (plays.length < MUTATIONS_IN_A_ROUND) {
      const mutation = this.drawMutation();
      const seat = this.drawSeat(mutation);
      const play = this.prepare(mutation, seat);
      if (play) plays.push(play);
      // Sent last, it races the others, but has few of them refused.
      if (mutation === "archiveCampaign") break;
    }
    await Promise.all([...plays.map((play) => play()), this.dice.oneIn(4) && this.repeat()]);
  }

  /** Often the least accepted of a few, so that those which can seldom be done catch up. */
  private drawMutation() {
    const { dice, client } = this;
    const few = Array.from({ length: dice.pick([1, 4]) }, () => dice.pick(NAMES));
    return few.reduce((a, b) => (client.tally.accepted(b) < client.tally.accepted(a) ? b : a));
  }

  /** Mostly one whose kind has had it accepted, so the soak needs no list of who may send what. */
  private drawSeat(mutation: string) {
    const verdicts = this.client.tally.verdictsOn(mutation);
    return this.dice.weigh([this.table.gm, ADMIN, ...this.table.players], ({ caller }) => {
      const { accepted, refused } = verdicts[caller];
      const share = (accepted + 1) / (accepted + refused + 1);
      return EAGERNESS[caller] * (accepted > 0 ? share : share ** 2);
    });
  }

  /** Nothing where the campaign has nothing to do it to. */
  private prepare(mutation: string, seat: Seat) {
    const { world, table } = this;
    if (mutation === "createWebhook" && Number(world.things.webhook?.length) > 0) return undefined;
    if (mutation === "createCampaign" && this.spareCampaigns.length > 0) return undefined;
    const last = this.last.get(seat);
    const party = table.players.flatMap(({ own = [] }) => own);
    const outsiders = world.things.character
      ?.map(({ id }) => id)
      .filter((id) => !party.includes(id));
    const orNothing = (values: unknown[] = []) => (values.length > 0 ? values : [NOTHING]);
    const likely = {
      "createWebhook.url": [this.spareUrl],
      "deleteCampaign.campaignId": orNothing(this.spareCampaigns),
      "archiveCharacter.characterId": orNothing(outsiders),
      "signIn.code": orNothing(this.codes.slice(-1)),
      "settleRequest.idempotencyKey": [last?.request.input.idempotencyKey ?? NOTHING],
    };
    const input = anyInput(mutation, { ...world, own: seat.own, likely });
    if (isHopeless(input)) return undefined;
    if (mutation === "signIn") this.codes.pop();
    if (mutation === "deleteCampaign") this.spareCampaigns.length = 0;
    if (mutation === "settleRequest") this.last.delete(seat);

    return async () => {
      const request = table.requestFor(mutation, seat, input);
      const answer = await table.send(request, seat);
      const { payload, refusal } = answer;
      if (
        request.input.idempotencyKey &&
        !input.dryRun &&
        !/^(settleRequest|createCampaign)$/.test(mutation)
      )
        this.last.set(seat, { request, answer });
      if (refusal) return;
      if (mutation === "createSignInCode") this.codes.push(payload.code);
      if (mutation === "createCampaign") this.spareCampaigns.push(payload.campaign.id);
      if (mutation === "archiveCampaign") await this.reopen();
      if (mutation === "settleRequest")
        assert.equal(payload.made, !last?.answer.refusal, `Settling ${JSON.stringify(last)}`);
    };
  }

  private async reopen() {
    const { table } = this;
    const input = { campaignId: table.campaignId, archived: false };
    await table.send(table.requestFor("archiveCampaign", table.gm, input), table.gm);
  }

  /** A request that was accepted earlier, and may have been undone since, gets the same answer. */
  private async repeat() {
    const last = this.last.get(this.table.gm);
    if (!last || last.answer.refusal) return;
    const { payload } = await this.client.mutate(last.request);
    assert.deepEqual(
      payload?.event,
      last.answer.payload.event,
      `Repeating ${JSON.stringify(last)}`,
    );
    this.client.tally.count("requests repeated on purpose");
  }
}
