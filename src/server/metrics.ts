// What the server tells Prometheus. A label holds a name from the schema or a code, never users' text.
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { CommitSize } from "../engine/session.js";
import type { Executed } from "./operations/executed.js";

const METRICS = "metrics";
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** One server's own, so that two servers in a process count apart. */
export class Metrics {
  readonly registry = new Registry();

  private readonly operations = new Counter({
    ...this.named("operations_total", "Root fields that ran. A subscription's counts each event."),
    labelNames: ["type", "field", "result"],
  });

  private readonly operationSeconds = new Histogram({
    ...this.named("operation_seconds", "How long operations ran, by each of their root fields."),
    labelNames: ["type", "field"],
    buckets: SECONDS,
  });

  private readonly errors = new Counter({
    ...this.named("errors_total", "Errors that clients were told, on any route."),
    labelNames: ["code"],
  });

  private readonly commitCommands = new Histogram({
    ...this.named("commit_commands", "How many mutations shared each commit."),
    buckets: [1, 2, 5, 10, 20, 50, 100],
  });

  private readonly commitEvents = new Histogram({
    ...this.named("commit_events", "How many events each commit stored."),
    buckets: [1, 2, 5, 10, 20, 50, 100, 1_000, 10_000],
  });

  readonly countCommit = ({ commands, events }: CommitSize): void => {
    this.commitCommands.observe(commands);
    this.commitEvents.observe(events);
  };

  countOperation({ type, rootFields, seconds }: Executed): void {
    for (const { field, result } of rootFields) {
      this.operations.inc({ type, field, result });
      this.operationSeconds.observe({ type, field }, seconds);
    }
  }

  countError(code: string): void {
    this.errors.inc({ code });
  }

  /** A figure that is read at each scrape. It is left out while it is null, or can't be read. */
  addGauge(name: string, help: string, read: () => Promise<number | null> | number): void {
    new Gauge({
      ...this.named(name, help),
      async collect() {
        // The other figures matter most just when the database is away.
        const value = await Promise.resolve(read()).catch(() => null);
        if (value === null) this.remove();
        else this.set(value);
      },
    });
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `forgebook_${name}`, help, registers: [this.registry] };
  }
}

export function attachMetrics(app: FastifyInstance, metrics: Metrics): void {
  app.decorate(METRICS, metrics);
}

export function metricsOf({ server }: FastifyRequest): Metrics {
  return server.getDecorator<Metrics>(METRICS);
}
