import { nearestNames } from "../names.js";
import {
  type Notice,
  notice,
  type Path,
  type Problem,
  problem,
  type ProblemCode,
} from "../problems.js";
import type { Ruling } from "../quotes.js";
import { listed } from "../wording.js";

/** What the rules have to say about a design, noted as each applies. Paths are within the design. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly gmCalls: Notice[] = [];
  readonly warnings: Notice[] = [];
  readonly rulings: Ruling[] = [];

  refuse(code: ProblemCode, message: string, path: Path): void {
    this.problems.push(problem(code, message, ["design", ...path]));
  }

  refuseName(
    what: string,
    name: string,
    known: readonly { name: string }[],
    wayOut: string,
    path: Path,
  ): void {
    const nearest = nearestNames(
      name,
      known.map((entry) => entry.name),
    );
    const hint =
      nearest.length > 0
        ? ` Did you mean ${listed(
            nearest.map((each) => `"${each}"`),
            "or",
          )}?`
        : "";
    this.refuse(
      "UNKNOWN_NAME",
      `The catalogue has no ${what} called "${name}".${hint} ${wayOut}`,
      path,
    );
  }

  askGm(message: string, path: Path): void {
    this.gmCalls.push(notice(message, ["design", ...path]));
  }

  warn(message: string, path: Path): void {
    this.warnings.push(notice(message, ["design", ...path]));
  }

  relyOn(ruling: Ruling): void {
    if (!this.rulings.includes(ruling)) this.rulings.push(ruling);
  }
}
