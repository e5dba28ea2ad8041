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

/** What the rules have to say about a design, noted as each applies. Paths are within `root`. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly gmCalls: Notice[] = [];
  readonly warnings: Notice[] = [];
  readonly rulings: Ruling[] = [];

  constructor(private readonly root: Path = ["design"]) {}

  refuse(code: ProblemCode, message: string, path: Path): void {
    this.problems.push(problem(code, message, [...this.root, ...path]));
  }

  refuseName(
    what: string,
    name: string,
    known: readonly { name: string }[],
    wayOut: string,
    path: Path,
  ): void {
    this.refuse(
      "UNKNOWN_NAME",
      `The catalogue has no ${what} called "${name}".${didYouMean(name, known)} ${wayOut}`,
      path,
    );
  }

  askGm(message: string, path: Path): void {
    this.gmCalls.push(notice(message, [...this.root, ...path]));
  }

  warn(message: string, path: Path): void {
    this.warnings.push(notice(message, [...this.root, ...path]));
  }

  relyOn(...rulings: readonly Ruling[]): void {
    for (const ruling of rulings) if (!this.rulings.includes(ruling)) this.rulings.push(ruling);
  }
}

/** A sentence to append, with its leading space. Empty when no known name is near. */
export function didYouMean(name: string, known: readonly { name: string }[]): string {
  const nearest = nearestNames(
    name,
    known.map((entry) => entry.name),
  ).map((each) => `"${each}"`);
  return nearest.length > 0 ? ` Did you mean ${listed(nearest, "or")}?` : "";
}
