import { hash } from "node:crypto";

/** The same seed gives the same rolls. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: string) {}

  /** A whole number, with both ends included. */
  roll(least: number, most: number): number {
    const bits = hash("sha1", `${this.seed} ${this.rolls++}`, "buffer").readUInt32BE();
    return least + (bits % (most - least + 1));
  }

  oneIn(times: number): boolean {
    return this.roll(1, times) === 1;
  }

  pick<Value>(values: readonly [Value, ...Value[]]): Value;
  pick<Value>(values: readonly Value[]): Value | undefined;
  pick<Value>(values: readonly Value[]) {
    return values[this.roll(0, Math.max(0, values.length - 1))];
  }

  /** Each as often as its weight says, which is a number above 0. */
  weigh<Value>(values: readonly [Value, ...Value[]], weightOf: (value: Value) => number): Value {
    const total = values.reduce((sum, value) => sum + weightOf(value), 0);
    let left = (total * this.roll(0, 1e9)) / 1e9;
    return values.find((value) => (left -= weightOf(value)) <= 0) ?? values[0];
  }
}
