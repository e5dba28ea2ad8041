import type { Client } from "./client.js";
import type { Dice } from "./dice.js";
import type { Host } from "./hosts.js";
import { until } from "./tally.js";

const FAILURES_WHILE_FULL = 200;

export interface Fault {
  /** How many mutations have been answered when it is due. */
  due: number;
  /** Ends once the harm is mended. It calls `onMending` when it needs no more requests. */
  strike: (onMending: () => void) => Promise<void>;
}

export interface FaultCounts {
  mutations: number;
  kills: number;
  restarts: number;
  fullDisks: number;
}

/** Oldest first. Most come close together, and a few leave a server to run for long, and so to warm up. */
export function scheduleFaults(
  host: Host,
  counts: FaultCounts,
  client: Client,
  dice: Dice,
): Fault[] {
  const times = (count: number, fault: (index: number) => Fault["strike"]) =>
    Array.from({ length: count }, (_, index) => ({
      strike: fault(index),
      place: dice.roll(0, 1e9),
    }));
  const faults = [
    ...times(counts.kills, () => killing(host, client, dice)),
    ...times(counts.restarts, (index) => restarting(host, client, index % 2 === 0)),
    ...times(counts.fullDisks, () => fillingDisk(host, client)),
  ].sort((a, b) => a.place - b.place);

  let total = 0;
  const gap = () => (total += (dice.roll(1, 100) / 100) ** 30);
  const marks = faults.map(({ strike }) => ({ strike, mark: gap() }));
  gap();
  return marks.map(({ strike, mark }) => ({ strike, due: (mark / total) * counts.mutations }));
}

function killing({ servers }: Host, { tally }: Client, dice: Dice): Fault["strike"] {
  const server = dice.pick(servers);
  return async (onMending) => {
    await server.kill();
    tally.count("SIGKILLs of a server");
    onMending();
    await server.start();
  };
}

function restarting({ cluster }: Host, { tally }: Client, crash: boolean): Fault["strike"] {
  return async (onMending) => {
    await cluster?.stop({ crash });
    tally.count(`restarts of PostgreSQL, ${crash ? "by a crash" : "in order"}`);
    onMending();
    await cluster?.start();
  };
}

function fillingDisk({ servers: [server] }: Host, { tally, signal }: Client): Fault["strike"] {
  return async (onMending) => {
    const failures = () => tally.of("answers of DISK_FULL");
    const enough = failures() + FAILURES_WHILE_FULL;
    await server.limitFiles(0);
    await until(() => failures() >= enough, signal);
    tally.count("full disks");
    onMending();
    await server.limitFiles("unlimited");
  };
}
