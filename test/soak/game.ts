// Plays one campaign on the servers and on the model. The model gives each verdict before the server does.
import assert from "node:assert/strict";
import { ADMIN_TOKEN } from "../support/cli.js";
import { auditState } from "./audit.js";
import type { Client, Request } from "./client.js";
import type { Dice } from "./dice.js";
import { add, type State } from "./model.js";
import { PAYMENTS, spending } from "./moves/gold.js";
import { draw, MOVES } from "./moves/index.js";
import { stateAfter, type Step, type Turn } from "./moves/move.js";
import { receiptOf, type Table } from "./table.js";

const TURNS_BETWEEN_AUDITS = 100;
const RACERS = 6;

export class Game {
  private turns = 0;
  private requests = 0;
  /** The steps of the model's history. */
  private readonly standing: Turn["standing"][number][] = [];
  private remembered?: { request: Request; eventId: string };

  constructor(
    readonly table: Table,
    private readonly client: Client,
    private readonly dice: Dice,
  ) {}

  async takeTurn() {
    const { dice, table } = this;
    if (++this.turns % TURNS_BETWEEN_AUDITS === 0) await auditState(table, this.client);
    if (table.model.now.isArchived) await this.whileArchived();
    else if (dice.oneIn(6)) await this.payAtOnce();
    else if (dice.oneIn(30)) await (dice.oneIn(2) ? this.race() : this.repeat());
    else await this.play(...draw(MOVES, this.newTurn()));
  }

  private newTurn(): Turn {
    const { dice, standing } = this;
    const { model, campaignId, party } = this.table;
    const one = dice.pick(party);
    const other = dice.pick(party.filter((id) => id !== one)) ?? one;
    const owner = dice.pick([campaignId, ...party]);
    return {
      state: model.now,
      dice,
      campaignId,
      party,
      one,
      other,
      owner,
      standing,
      word: `Turn ${this.turns}`,
    };
  }

  private async play(mutation: string, step: Step) {
    const after = stateAfter(step, this.table.model.now);
    const selection = mutation === "deleteCampaign" ? "" : `event { id } ${step.learn?.[0] ?? ""}`;
    const request = { ...this.requestFor(mutation, step), selection };
    const { payload } = await this.send(request, after !== null);
    if (!after || step.input.dryRun) return;
    step.learn?.[1](after, payload);
    const eventId = payload.event?.id;
    this.commit(step, after, eventId);
    if (!step.isFinal)
      this.remembered ??= { request: { ...request, selection: "event { id }" }, eventId };
  }

  private async whileArchived() {
    const [mutation, payment] = draw(PAYMENTS, this.newTurn());
    await this.play(mutation, { ...payment, isRefused: true });
    await this.play(
      ...draw({ archiveCampaign: MOVES.archiveCampaign ?? assert.fail() }, this.newTurn()),
    );
  }

  /** Payments that can share a commit. It keeps those whose verdict is the same in any order. */
  private async payAtOnce() {
    const { model } = this.table;
    const drawn = Array.from({ length: this.dice.roll(10, 60) }, () =>
      draw(PAYMENTS, this.newTurn()),
    );
    const [least, most] = [{ ...model.now.gold }, { ...model.now.gold }];
    for (const [id, cp] of drawn.flatMap(([, { gold = [] }]) => gold))
      add(most, id, Math.max(0, cp));
    const payments = drawn.flatMap(([mutation, step]) => {
      const [payer = "", cp = 0] = step.gold?.find(([, by]) => by < 0) ?? [];
      const isAffordable = (least[payer] ?? 0) + cp >= 0;
      if (isAffordable) add(least, payer, cp);
      else if (Number(most[payer]) + cp >= 0) return [];
      return {
        step,
        isAffordable,
        request: this.requestFor(mutation, step),
        isDoubled: this.dice.oneIn(300),
      };
    });
    await Promise.all(
      payments.flatMap(({ request, isAffordable, isDoubled }) => [
        this.send(request, isAffordable),
        ...(isDoubled ? [this.sendAgain(request)] : []),
      ]),
    );
    this.commitPayments(payments.flatMap(({ step, isAffordable }) => (isAffordable ? step : [])));
  }

  /** The same spending from several clients, of which the purse covers only some. */
  private async race() {
    const { owner, state } = this.newTurn();
    const held = Number(state.gold[owner]);
    const cp = Math.floor(held / this.dice.roll(2, RACERS)) + 1;
    const step = spending(owner, cp);
    const answers = await Promise.all(
      Array.from({ length: RACERS }, () => this.send(this.requestFor("spendGold", step))),
    );
    const winners = answers.filter(({ isAccepted }) => isAccepted);
    assert.equal(
      winners.length,
      Math.floor(held / cp),
      `The winners of a race to spend ${cp} cp of ${held}`,
    );
    this.commitPayments(winners.map(() => step));
    this.client.tally.count("races for a purse");
  }

  /** A request from long ago, which may have been undone since. */
  private async repeat() {
    const { remembered } = this;
    this.remembered = undefined;
    if (remembered)
      assert.equal(
        await this.sendAgain(remembered.request),
        remembered.eventId,
        `${remembered.request.key}, repeated`,
      );
  }

  private requestFor(mutation: string, { input, by = "", isAdmins }: Step): Request {
    const { name, gm, players } = this.table;
    const token = isAdmins ? ADMIN_TOKEN : (!this.dice.oneIn(4) && players.get(by)) || gm;
    return { mutation, token, input, key: `${name} request ${this.requests++}` };
  }

  private async send(request: Request, isAllowed?: boolean) {
    const { mutation, token, input, key } = request;
    const { tally } = this.client;
    const answer = await this.client.mutate(request);
    const { payload, unanswered } = answer;
    // `deleteCampaign` takes no key, so a second try may find the campaign gone.
    const isAccepted =
      payload.problems.length === 0 || (mutation === "deleteCampaign" && unanswered > 0);
    if (isAccepted !== (isAllowed ?? isAccepted)) {
      const verdict = isAccepted ? "accepted" : `refused with ${JSON.stringify(payload.problems)}`;
      assert.fail(`${key} was ${verdict}, against the model: ${mutation} ${JSON.stringify(input)}`);
    }
    const caller = token === ADMIN_TOKEN ? "admin" : token === this.table.gm ? "GM" : "player";
    tally.countMutation(mutation, isAccepted ? caller : "refused");
    if (unanswered > 0) tally.count("requests sent again");
    // The admin's are about other campaigns.
    if (isAccepted && caller !== "admin" && !input.dryRun)
      this.table.receipts.push(receiptOf(request, answer));
    return { payload, isAccepted };
  }

  /** Returns the id of the event that the answer names. */
  private async sendAgain(request: Request): Promise<string | undefined> {
    this.client.tally.count("requests repeated on purpose");
    return (await this.client.mutate(request)).payload.event?.id;
  }

  private commitPayments(payments: Step[]) {
    const whole = { input: {}, gold: payments.flatMap(({ gold = [] }) => gold), isFinal: true };
    this.commit(whole, stateAfter(whole, this.table.model.now) ?? assert.fail("Overdrawn."));
  }

  private commit(step: Step, after: State, eventId = "") {
    const {
      standing,
      table: { model },
    } = this;
    if (step.undoes) {
      standing.splice(-step.undoes).forEach(() => {
        model.undo();
      });
      return;
    }
    model.commit(eventId, after);
    standing.push({ eventId, step });
    if (step.isFinal) standing.length = model.history.length = 0;
  }
}
