import { nearestNames } from "../names.js";
import {
  type Notice,
  notice,
  type Path,
  type Problem,
  problem,
  type ParamsOf,
  type Reason,
} from "../problems.js";
import type { Ruling } from "../quotes.js";

/** What the rules have to say about a design, noted as each applies. Paths are within `root`. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly gmCalls: Notice[] = [];
  readonly warnings: Notice[] = [];
  readonly rulings: Ruling[] = [];

  constructor(private readonly root: Path = ["design"]) {}

  refuse<Of extends Reason>(reason: Of, params: ParamsOf<Of>, path: Path): void {
    this.problems.push(problem(reason, params, [...this.root, ...path]));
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

/** The params of a problem about a name that is not among those `known`. */
export function misspelt(
  name: string,
  known: readonly { name: string }[],
): { name: string; nearest: string[] } {
  return {
    name,
    nearest: nearestNames(
      name,
      known.map((entry) => entry.name),
    ),
  };
}
