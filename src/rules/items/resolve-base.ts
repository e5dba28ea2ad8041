import type { Catalogue } from "../catalogue/catalogue.js";
import { type Equipment, EQUIPMENT } from "../catalogue/equipment.js";
import { readItemName } from "../catalogue/item-names.js";
import { type Tool, TOOL_TABLE } from "../characters/tools.js";
import { parseCoins } from "../coins.js";
import { type Copper, copper, formatMoney } from "../money.js";
import { listed } from "../wording.js";
import { type BaseKind, type BaseSource, toolsFor } from "./bases.js";
import type { BaseItem } from "./design.js";
import type { Findings } from "./findings.js";
import { usualKindOf } from "./suggested-bases.js";

export interface ResolvedBase {
  name: string;
  kind: BaseKind;
  source: BaseSource;
  /** Its list price, or nothing when it is owned. */
  price: Copper;
  weightPounds: number | null;
  tools: Tool[];
}

/** Completes the base from the equipment list. Null when its kind or its price can't be told. */
export function resolveBase(
  base: BaseItem,
  catalogue: Catalogue,
  findings: Findings,
): ResolvedBase | null {
  const known = readEquipment(base.name, catalogue);
  const kind = base.kind ?? known?.kind ?? usualKindOf(base.name) ?? null;
  const price = priceOf(base, known);
  noteGmCalls(base, known, price, findings);
  if (kind === "OTHER" && base.tool === null) {
    findings.refuse(
      "INVALID_INPUT",
      `No tool goes with "${base.name}" by the rules. Give the base's \`tool\`, or another \`kind\`.`,
      ["base", "tool"],
    );
  }
  if (kind !== null && price !== null) {
    const { name, weightPounds } = known ?? { name: base.name, weightPounds: null };
    return {
      name,
      kind,
      source: base.source,
      price,
      weightPounds,
      tools: toolsFor(kind, base.tool),
    };
  }
  if (known) {
    findings.refuse(
      "INVALID_INPUT",
      `The catalogue has no price for ${known.name}. Give its \`price\`.`,
      ["base", "price"],
    );
  } else {
    refuseUnknown(base, price, findings);
  }
  return null;
}

/** A "Longsword +1" is no plain base, though it is made from one. */
export function readEquipment(name: string, catalogue: Catalogue): Equipment | undefined {
  const { listedItem, base } = readItemName(name, catalogue);
  return listedItem || !base ? undefined : base;
}

function refuseUnknown({ name, kind }: BaseItem, price: Copper | null, findings: Findings): void {
  const usualKind = usualKindOf(name);
  const missing = listed([
    ...(kind === null && !usualKind ? ["`kind`"] : []),
    ...(price === null ? ["`price`"] : []),
  ]);
  // A "Hat" is no slip for a "Cart", so a usual base gets no guesses.
  const guesses = usualKind ? [] : EQUIPMENT;
  const wayOut = `To use it anyway, give its ${missing}.`;
  findings.refuseName("equipment", name, guesses, wayOut, ["base", "name"]);
}

function priceOf(base: BaseItem, known: Equipment | undefined): Copper | null {
  if (base.source === "OWNED") return copper(0);
  return base.price === null ? (known?.price ?? null) : parseCoins(base.price);
}

function noteGmCalls(
  base: BaseItem,
  known: Equipment | undefined,
  price: Copper | null,
  findings: Findings,
): void {
  if (base.suited) {
    findings.askGm(`The base "${base.name}" counts as suited, which halves the gold.`, [
      "base",
      "suited",
    ]);
  }
  if (base.tool !== null) {
    findings.askGm(`The item is made with ${TOOL_TABLE[base.tool].name}.`, ["base", "tool"]);
  }
  if (known && base.kind !== null && base.kind !== known.kind) {
    findings.askGm(`${known.name} counts as ${base.kind}, where the catalogue has ${known.kind}.`, [
      "base",
      "kind",
    ]);
  }
  if (base.source !== "OWNED" && price !== null && known?.price && price < known.price) {
    findings.askGm(
      `${known.name} is priced at ${formatMoney(price)}, below the catalogue's ${formatMoney(known.price)}.`,
      ["base", "price"],
    );
  }
}
