// `npm run bench` runs them all; `npm run bench -- quotes spending` runs some. See docs/performance.md.
import { cpus } from "node:os";
import { startPostgresCluster } from "../scripts/postgres-cluster.js";
import { history } from "./history.js";
import { importing } from "./importing.js";
import { inventories, wares } from "./inventories.js";
import { limits } from "./limits.js";
import type { Finding } from "./measure.js";
import { questions } from "./questions.js";
import { quotes } from "./quotes.js";
import { secrets } from "./secrets.js";
import { alone, batches, spending, writers } from "./spending.js";
import { Stage } from "./stage.js";
import { subscribers } from "./subscribers.js";
import { planning, time } from "./time.js";

type Benchmark = (stage: Stage) => Promise<Finding[]>;

const ON_BOTH_DATABASES = [
  spending,
  alone,
  batches,
  history,
  inventories,
  wares,
  secrets,
  time,
  planning,
  importing,
  subscribers,
  limits,
];

const names = process.argv.slice(2);
const chosen = (all: Benchmark[]): Benchmark[] =>
  all.filter(({ name }) => names.length === 0 || names.includes(name));

console.log(
  `Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model ?? "an unknown processor"}\n`,
);
await run(new Stage(), chosen([quotes, writers, questions, ...ON_BOTH_DATABASES]));

const onPostgres = chosen(ON_BOTH_DATABASES);
if (onPostgres.length > 0) {
  const cluster = await startPostgresCluster();
  await run(new Stage(cluster.url), onPostgres).finally(() => cluster.destroy());
}

async function run(stage: Stage, benchmarks: Benchmark[]): Promise<void> {
  for (const benchmark of benchmarks) {
    for (const finding of await benchmark(stage).finally(() => stage.clear())) print(finding);
  }
}

function print({ work, figures, result, bar }: Finding): void {
  const [limit, isMet] =
    "atLeast" in bar
      ? [`≥ ${bar.atLeast}`, result >= bar.atLeast]
      : [`≤ ${bar.atMost}`, result <= bar.atMost];
  const verdict = `${result.toFixed(2).padStart(7)}  ${limit.padEnd(7)} ${isMet ? "met   " : "MISSED"}`;
  console.log(`${work.padEnd(60)} ${verdict}  ${figures}`);
}
