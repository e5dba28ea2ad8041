// One database's run: campaigns are played side by side while faults strike, and are then audited.
import { setMaxListeners } from "node:events";
import { openDatabase } from "../../src/db/database.js";
import { auditArchive } from "./archives.js";
import { auditHistory, whileGrowing } from "./audit.js";
import { Client } from "./client.js";
import { Dice } from "./dice.js";
import { type FaultCounts, scheduleFaults } from "./faults.js";
import { Game } from "./game.js";
import { type Host, verify } from "./hosts.js";
import { Listener } from "./listener.js";
import { type Receiver, startReceiver } from "./receiver.js";
import { Table } from "./table.js";
import { Tally, until } from "./tally.js";

/** So many are answered after one fault is mended and before the next, which so meets work in hand. */
const LEAST_BETWEEN_FAULTS = 40;

const FIRST_CURSOR = `query ($id: ID!) { campaign(id: $id) {
  events(first: 1, order: OLDEST_FIRST) { nodes { cursor } } } }`;

export interface Size extends FaultCounts {
  seed: string;
  /** Played at once. */
  campaigns: number;
  /** Of a campaign, after which a new one takes its place. */
  rounds: number;
  /** Of play, roughly. Where that is too few, mutations are left out, and no fault is. */
  minutes?: number;
}

/** Plays and audits each, side by side. The first finding is thrown, once every server has ended. */
export async function runSoaks(soaks: Soak[], ending: AbortController, say = (_: string) => {}) {
  const receiver = await startReceiver();
  // It waits for all, even after one has failed, so that none starts a process after the clean-up.
  const stage = async (news: string, work: (soak: Soak) => Promise<unknown>[]) => {
    if (ending.signal.aborted) return;
    const tasks = soaks.flatMap(work).map((task) =>
      task.catch((finding: unknown) => {
        ending.abort(finding);
      }),
    );
    await Promise.all(tasks);
    if (!(ending.signal.aborted as boolean)) say(news);
  };
  const clients = soaks.map(({ client }) => client);
  await stage("The servers are up.", ({ host }) => host.servers.map((server) => server.start()));
  await stage("Play is over.", (soak) => soak.play(receiver));
  await stage("Each event is stored, and was delivered.", (soak) => [soak.auditHistories()]);
  await stage("Each campaign passes verify.", ({ host, tables }) => [verify(host, tables.length)]);
  await stage("Each archive imports to the same answers.", (soak) => [soak.auditArchives(clients)]);

  const kills = soaks.flatMap(({ host }) => host.servers.map((server) => server.kill()));
  await Promise.allSettled(kills);
  for (const each of [receiver, ...clients]) each.close();
  ending.signal.throwIfAborted();
  await Promise.all(kills);
}

export class Soak {
  readonly tally = new Tally();
  readonly client: Client;
  readonly tables: Table[] = [];
  /** Play waits here, so that it can't outrun the faults. */
  private limit = Infinity;
  private isOver = false;

  constructor(
    readonly host: Host,
    private readonly size: Size,
    /** Aborted with the first finding. */
    signal: AbortSignal,
  ) {
    const urls = () => host.servers.flatMap(({ process }) => process?.url ?? []);
    this.client = new Client(urls, this.tally, signal);
    setMaxListeners(0, signal);
  }

  play(receiver: Receiver): Promise<void>[] {
    const playOn = async () => {
      while (!this.isOver) await this.playCampaign(receiver);
    };
    return [this.strike(), ...Array.from({ length: this.size.campaigns }, playOn)];
  }

  async auditHistories() {
    const db = await openDatabase(this.host.location);
    try {
      for (const table of this.tables) await auditHistory(table, db, this.client);
    } finally {
      await db.close();
    }
  }

  async auditArchives(hosts: readonly Client[]) {
    for (const table of this.tables) {
      this.client.signal.throwIfAborted();
      await auditArchive(table, this.client, hosts);
    }
  }

  private diceFor(purpose: string) {
    return new Dice(`${this.size.seed} ${this.host.name} ${purpose}`);
  }

  private async playCampaign(receiver: Receiver) {
    const { client, tally, tables } = this;
    const table = new Table(`${this.host.name} table ${tables.length + 1}`, client);
    const byGm = tables.push(table) % 3 !== 0;
    const dice = this.diceFor(table.name);
    await table.open(receiver, dice);
    tally.count("campaigns");

    const { campaignId: id, gm, players } = table;
    const { cursor } = (await client.ask(gm.token, FIRST_CURSOR, { id })).data.campaign.events
      .nodes[0];
    const listener = new Listener((byGm ? gm : dice.pick(players))?.token ?? "", id, cursor);
    const { heard } = listener;
    table.heard = { byGm, ids: heard };

    const game = new Game(table, client, dice, receiver.spareUrl);
    const playRounds = async () => {
      for (let round = 0; round < this.size.rounds && !this.isOver; round++) {
        await until(() => this.isOver || tally.mutations < this.limit, client.signal);
        await game.playRound();
      }
      const newest = (await game.look()).event.nodes[0].id;
      if (byGm) await whileGrowing(heard, () => heard.at(-1) === newest, client.signal);
      listener.leave();
    };
    await Promise.all([listener.listen(client), playRounds()]);
  }

  private async strike() {
    const { host, size, client, tally } = this;
    const start = Date.now();
    const msPerMutation = ((size.minutes ?? Infinity) * 60_000) / size.mutations;
    const playUntil = (count: number) => {
      this.limit = Infinity;
      const least = tally.mutations + LEAST_BETWEEN_FAULTS;
      const isDue = () => tally.mutations >= count || Date.now() > start + count * msPerMutation;
      return until(() => tally.mutations >= least && isDue(), client.signal);
    };
    const faults = scheduleFaults(host, size, client, this.diceFor("faults"));
    for (const [index, { due, strike }] of faults.entries()) {
      await playUntil(due);
      await strike(() => (this.limit = faults[index + 1]?.due ?? size.mutations));
    }
    await playUntil(size.mutations);
    this.isOver = true;
  }
}
