// `npm run soak`. See docs/promises.md.
import { cpus } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { MUTATIONS } from "./client.js";
import { postgresHost, sqliteHost } from "./hosts.js";
import { MOVES } from "./moves/index.js";
import { add } from "./model.js";
import { type Size, Soak } from "./soak.js";

function atLeast(least: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, from ${least}.`);
  };
}

const options = new Command("npm run soak --")
  .option("--seed <text>", "decides each campaign's moves, and the order of the faults", "1")
  .option("--mutations <count>", "on each database, at least", atLeast(1), 100_000)
  .option("--campaigns <count>", "on each database, played at once", atLeast(1), 8)
  .option("--kills <count>", "SIGKILLs of a server, shared between the databases", atLeast(0), 200)
  .option("--restarts <count>", "of PostgreSQL", atLeast(0), 20)
  .option("--full-disks <count>", "under SQLite", atLeast(0), 3)
  .option("--checkpoints <count>", "at which everything is checked", atLeast(1), 2)
  .addOption(
    new Option("--only <database>", "leaves the other out").choices(["sqlite", "postgres"]),
  )
  .parse()
  .opts<Size & { only?: string }>();

const moveless = Object.keys(MUTATIONS).filter((name) => !(name in MOVES));
if (moveless.length > 0)
  throw new Error(`Add a move to test/soak/moves for ${moveless.join(", ")}.`);

const OVER = new Error("The run is over.");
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
try {
  const defer = cleanUps.unshift.bind(cleanUps);
  const { only, kills } = options;
  const share = (round: typeof Math.ceil) => (only ? kills : round(kills / 2));
  if (only !== "sqlite")
    soaks.push(
      new Soak(
        await postgresHost(defer),
        { ...options, kills: share(Math.ceil), fullDisks: 0 },
        ending,
      ),
    );
  if (only !== "postgres")
    soaks.push(
      new Soak(
        await sqliteHost(defer),
        { ...options, kills: share(Math.floor), restarts: 0 },
        ending,
      ),
    );
  // Side by side, so that each has the processors while the other waits for a server to start.
  const progress = setInterval(() => {
    say(soaks.map(({ host, tally }) => `${host.name} ${tally.mutations}`).join(", "));
  }, 30_000).unref();
  await Promise.all(
    soaks.map((soak) =>
      soak.run((number) => {
        say(
          `${soak.host.name} is sound at checkpoint ${number}, after ${soak.tally.mutations} mutations.`,
        );
      }),
    ),
  );
  clearInterval(progress);
} finally {
  ending.abort(OVER);
  for (const cleanUp of cleanUps) await cleanUp();
}

printTallies();
if (ending.signal.reason === OVER) {
  say("Nothing was lost, doubled or skipped.");
} else {
  console.error(ending.signal.reason);
  process.exitCode = 1;
}

function say(news: string) {
  console.log(`${String(Math.round(process.uptime())).padStart(5)} s  ${news}`);
}

function printTallies() {
  const verdicts: Record<string, Record<string, number>> = {};
  const totals: Record<string, Record<string, number>> = {};
  for (const { host, tally } of soaks) {
    const kinds = Object.values(tally.verdicts).filter(
      ({ admin, GM, player }) => admin + GM + player > 0,
    );
    const counts = {
      mutations: tally.mutations,
      [`kinds accepted, of ${Object.keys(MUTATIONS).length}`]: kinds.length,
    };
    for (const [what, count] of [...Object.entries(counts), ...Object.entries(tally.counts).sort()])
      (totals[what] ??= {})[host.name] = count;
    for (const mutation of Object.keys(MUTATIONS)) {
      const row = (verdicts[mutation] ??= {});
      for (const [verdict, count] of Object.entries(tally.verdicts[mutation] ?? {}))
        add(row, verdict, count);
    }
  }
  console.table(verdicts);
  console.table(totals);
}
