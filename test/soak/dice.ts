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

  /** One of the things that pass `test`, with its key as `id`. */
  find<Thing>(things: Record<string, Thing>, test: (thing: Thing) => boolean = () => true) {
    const found = this.pick(Object.entries(things).filter(([, thing]) => test(thing)));
    return found && { ...found[1], id: found[0] };
  }
}
