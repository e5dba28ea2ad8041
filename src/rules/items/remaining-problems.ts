// A value out of range must not hide the design's other problems.
import type { Problem } from "../problems.js";
import { type ItemDesignInput, itemDesignSchema } from "./design.js";
import { Findings } from "./findings.js";
import type { ItemRules } from "./item-rules.js";
import { resolveDesign } from "./resolve-design.js";

/** Leaving these out would change what the rest of the design means. */
const STAND_INS = new Map<string, unknown>([
  ["name", "?"],
  ["listedItem", "?"],
]);

/** The problems of the parts that `faults` do not touch, found with the faulty values left out. */
export function remainingProblems(
  faults: readonly Problem[],
  input: ItemDesignInput,
  rules: ItemRules,
): Problem[] {
  const paths = faults.map(({ path }) => path.slice(1));
  // A list that is too long is refused without a look at its entries.
  if (paths.some((path) => ["spells", "materials", "ingredients"].includes(path.join()))) return [];
  const design = itemDesignSchema.safeParse(paths.reduce(without, input)).data;
  if (!design) return [];
  const findings = new Findings();
  resolveDesign(design, rules, findings);
  const faultyParts = new Set(faults.map(partOf));
  return findings.problems.filter((each) => !faultyParts.has(partOf(each)));
}

function without(value: unknown, [key, ...rest]: readonly string[]): unknown {
  if (key === undefined || typeof value !== "object" || value === null) return value;
  const copy = (Array.isArray(value) ? [...(value as unknown[])] : { ...value }) as Record<
    string,
    unknown
  >;
  copy[key] = rest.length > 0 ? without(copy[key], rest) : STAND_INS.get(key);
  return copy;
}

/** The base, one spell, one material, or a field of the design itself. */
function partOf({ path }: Problem): string {
  const isInList = path[1] === "spells" || path[1] === "materials";
  return path.slice(0, isInList ? 3 : 2).join();
}
