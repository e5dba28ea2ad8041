// `npm run soak`. See docs/promises.md.
import { cpus } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { MUTATIONS } from "../support/any-input.js";
import { postgresHost, sqliteHost } from "./hosts.js";
import { runSoaks, type Size, Soak } from "./soak.js";

/** A run fails if a kind of mutation is accepted less often than this, once it is long enough to tell. */
const RAREST_SHARE = 1 / 2_000;

function atLeast(least: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, from ${least}.`);
  };
}

const options = new Command("npm run soak --")
  .option("--seed <text>", "decides the draws, and the order of the faults", "1")
  .option("--mutations <count>", "on each database, at least", atLeast(1), 100_000)
  .option("--campaigns <count>", "on each database, played at once", atLeast(1), 2)
  .option("--rounds <count>", "of 20 mutations, after which a campaign ends", atLeast(1), 50)
  .option("--minutes <count>", "of play, for which it sends fewer mutations", atLeast(1))
  .option("--kills <count>", "SIGKILLs of a server, on each database", atLeast(0), 200)
  .option("--restarts <count>", "of PostgreSQL", atLeast(0), 10)
  .option("--full-disks <count>", "under SQLite", atLeast(0), 3)
  .addOption(
    new Option("--only <database>", "leaves the other out").choices(["sqlite", "postgres"]),
  )
  .parse()
  .opts<Size & { only?: string }>();

const ending = new AbortController();
const cleanUps: (() => Promise<unknown>)[] = [];
const soaks: Soak[] = [];
for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => {
    ending.abort(new Error(`Stopped by ${signal}.`));
  });

console.log(
  `Seed ${options.seed}. Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}.`,
);
const progress = setInterval(() => {
  say(soaks.map(({ host, tally }) => `${host.name} ${tally.mutations}`).join(", "));
}, 30_000);
try {
  const defer = cleanUps.unshift.bind(cleanUps);
  if (options.only !== "sqlite")
    soaks.push(new Soak(await postgresHost(defer), { ...options, fullDisks: 0 }, ending.signal));
  if (options.only !== "postgres")
    soaks.push(new Soak(await sqliteHost(defer), { ...options, restarts: 0 }, ending.signal));
  await runSoaks(soaks, ending, say);
} finally {
  clearInterval(progress);
  for (const cleanUp of cleanUps) await cleanUp();
  printTallies();
}

const rare = Object.keys(MUTATIONS).filter((name) =>
  soaks.some(({ tally }) => tally.accepted(name) < Math.floor(tally.mutations * RAREST_SHARE) - 5),
);
if (rare.length > 0) throw new Error(`Seldom accepted, so help in likely.ts: ${rare.join(", ")}.`);
say("Nothing was lost, doubled or skipped.");

function say(news: string) {
  console.log(`${String(Math.round(process.uptime())).padStart(5)} s  ${news}`);
}

function printTallies() {
  const verdicts: Record<string, object> = {};
  for (const mutation of Object.keys(MUTATIONS)) {
    const row = { admin: 0, GM: 0, player: 0, refused: 0 };
    const reasons: Record<string, number> = {};
    for (const { tally } of soaks) {
      for (const caller of ["admin", "GM", "player"] as const) {
        row[caller] += tally.verdictsOn(mutation)[caller].accepted;
        row.refused += tally.verdictsOn(mutation)[caller].refused;
      }
      for (const [reason, count] of Object.entries(tally.refusals[mutation] ?? {}))
        reasons[reason] = (reasons[reason] ?? 0) + count;
    }
    const commonest = Object.entries(reasons)
      .sort(([, a], [, b]) => b - a)
      .slice(0, 3);
    verdicts[mutation] = {
      ...row,
      "most often for": commonest.map((each) => each.join(" ")).join(", "),
    };
  }
  const totals: Record<string, Record<string, number>> = {};
  for (const { host, tally } of soaks) {
    const rarest = Math.min(...Object.keys(MUTATIONS).map((name) => tally.accepted(name)));
    const counts = {
      mutations: tally.mutations,
      "accepted, of the rarest kind": rarest,
      ...tally.counts,
    };
    for (const [what, count] of Object.entries(counts).sort())
      (totals[what] ??= {})[host.name] = count;
  }
  console.table(verdicts);
  console.table(totals);
}
