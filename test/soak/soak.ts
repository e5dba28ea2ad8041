// One database's run: campaigns are played side by side while faults strike, and rest at each checkpoint.
import { setMaxListeners } from "node:events";
import { openDatabase } from "../../src/db/database.js";
import { queryPostgres } from "../support/database.js";
import { auditHistory, auditState } from "./audit.js";
import { Client } from "./client.js";
import { Dice } from "./dice.js";
import { type Fault, type FaultCounts, scheduleFaults } from "./faults.js";
import { Game } from "./game.js";
import { type Host, verify } from "./hosts.js";
import { sizeOf } from "./model.js";
import { openTable } from "./table.js";
import { Tally, until } from "./tally.js";

/** So many are answered after one fault is mended and before the next, which so meets work in hand. */
const LEAST_BETWEEN_FAULTS = 40;

/** Rows that one transaction wrote have the same `xmin`. */
const SHARED_COMMITS = `SELECT coalesce(sum(size), 0)::int AS payments FROM (
  SELECT count(*) AS size FROM forgebook."Event" WHERE "requestKey" IS NOT NULL GROUP BY xmin::text HAVING count(*) > 1
) AS shared`;

export interface Size extends FaultCounts {
  seed: string;
  campaigns: number;
  checkpoints: number;
}

export class Soak {
  readonly tally = new Tally();
  private readonly client: Client;
  private games: Game[] = [];
  /** Play waits here, so that it can't outrun the faults. */
  private limit = Infinity;
  private isResting = false;

  constructor(
    readonly host: Host,
    private readonly size: Size,
    /** Aborted with the first finding, and when all is over. */
    private readonly ending: AbortController,
  ) {
    const urls = () => host.servers.flatMap(({ process }) => process?.url ?? []);
    this.client = new Client(urls, this.tally, ending.signal);
    setMaxListeners(0, ending.signal);
  }

  /** Never throws: a finding is the reason of `ending`. */
  async run(onCheckpoint?: (number: number) => void) {
    const { host, client } = this;
    await this.all(host.servers.map((server) => server.start()));
    await this.all([this.playAll(onCheckpoint)]);
    await this.all(host.servers.map((server) => server.kill()));
    client.close();
  }

  /** Waits for all, even after one has failed, so that none starts a process after the clean-up. */
  private async all(tasks: Promise<unknown>[]) {
    await Promise.all(
      tasks.map((task) =>
        task.catch((finding: unknown) => {
          this.ending.abort(finding);
        }),
      ),
    );
  }

  private async playAll(onCheckpoint?: (number: number) => void) {
    const { host, size, client, tally } = this;
    const diceFor = (purpose: string) => new Dice(`${size.seed} ${host.name} ${purpose}`);
    const names = Array.from(
      { length: size.campaigns },
      (_, index) => `${host.name} table ${index + 1}`,
    );
    this.games = await Promise.all(
      names.map(
        async (name, index) =>
          new Game(
            await openTable(client, name, { playerListens: index % 4 === 0 }),
            client,
            diceFor(name),
          ),
      ),
    );
    const listeners = this.games.flatMap(({ table }) => table.listeners);
    void this.all(listeners.map((listener) => listener.listen(client)));

    const faults = scheduleFaults(host, size, client, diceFor("faults"));
    for (let number = 1; number <= size.checkpoints; number++) {
      const end = (size.mutations * number) / size.checkpoints;
      const due = faults.splice(0, faults.filter((fault) => fault.due <= end).length);
      this.isResting = false;
      await this.all([this.direct(due, end), ...this.games.map((game) => this.play(game))]);
      client.signal.throwIfAborted();
      await this.checkpoint();
      onCheckpoint?.(number);
    }
    tally.count(
      "events heard",
      listeners.reduce((sum, { heard }) => sum + heard.length, 0),
    );
    if (host.cluster) {
      const [shared] = await queryPostgres(host.cluster.url, SHARED_COMMITS);
      tally.count("payments that shared a commit", Number(shared?.payments));
    }
  }

  private async play(game: Game) {
    for (;;) {
      await until(() => this.isResting || this.tally.mutations < this.limit, this.client.signal);
      if (this.isResting) return;
      await game.takeTurn();
    }
  }

  private async direct(faults: Fault[], end: number) {
    const {
      tally,
      client: { signal },
    } = this;
    const playUntil = (count: number) => {
      this.limit = Infinity;
      const mark = Math.max(count, tally.mutations + LEAST_BETWEEN_FAULTS);
      return until(() => tally.mutations >= mark, signal);
    };
    for (const [index, { due, strike }] of faults.entries()) {
      await playUntil(due);
      await strike(() => (this.limit = faults[index + 1]?.due ?? end));
    }
    await playUntil(end);
    this.isResting = true;
  }

  private async checkpoint() {
    const { host, client, tally } = this;
    const tables = this.games.map(({ table }) => table);
    const histories = [];
    const db = await openDatabase(host.location);
    try {
      for (const table of tables) {
        await auditState(table, client);
        histories.push(await auditHistory(table, db, client.signal));
      }
    } finally {
      await db.close();
    }
    await verify(
      host,
      tables.reduce((sum, { model }) => sum + 1 + sizeOf(model.now.spareCampaigns), 0),
    );
    const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
    tally.counts["events stored"] = sum(histories.map(({ events }) => events));
    tally.counts["requests sent again, and found stored"] = sum(
      histories.map(({ lostAnswers }) => lostAnswers),
    );
    tally.count("checkpoints");
  }
}
