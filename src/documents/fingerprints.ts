// A fingerprint names a design for good: clients keep it, where no migration can reach it. So it
// leaves out each field that the first stored format lacks, as long as that field has its default.
import type { z } from "zod";
import { itemDesignSchema } from "../rules/items/design.js";
import { trapDesignSchema } from "../rules/traps/design.js";
import { FORMAT_1 } from "./format-1.js";
import { hashOfJson } from "./hashes.js";

export const itemFingerprint = fingerprinter(itemDesignSchema, FORMAT_1.itemDesign);
export const trapFingerprint = fingerprinter(trapDesignSchema, FORMAT_1.trapDesign);

export function fingerprinter<Design extends object>(
  current: z.ZodType<Design>,
  firstFormat: z.ZodType,
): (design: Design) => string {
  return (design) => {
    const whole = hashOfJson(design);
    const lean = structuredClone(design);

    /** A field has its default if the design reads the same without it. */
    function dropDefaults(part: unknown, inFirstFormat: unknown): void {
      if (!isRecord(part)) return;
      const known = isRecord(inFirstFormat) ? inFirstFormat : {};
      for (const [field, value] of Object.entries(part)) {
        if (!Array.isArray(part) && !(field in known)) {
          part[field] = undefined;
          if (hashOfJson(current.safeParse(lean).data ?? null) === whole) continue;
          part[field] = value;
        }
        dropDefaults(value, known[field]);
      }
    }

    dropDefaults(lean, firstFormat.parse(design));
    return hashOfJson(lean);
  };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
