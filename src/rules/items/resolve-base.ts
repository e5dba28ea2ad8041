import type { Catalogue } from "../catalogue/catalogue.js";
import type { EquipmentCategory } from "../catalogue/categories.js";
import type { Equipment, EquipmentList } from "../catalogue/equipment.js";
import { readItemName } from "../catalogue/item-names.js";
import { type Tool, TOOL_TABLE } from "../characters/tools.js";
import { parseCoins } from "../coins.js";
import { copper, type Copper, formatMoney } from "../money.js";
import { inWords } from "../wording.js";
import { BASE_KIND_TABLE, type BaseKind, type BaseSource } from "./bases.js";
import type { BaseItem } from "./design.js";
import { type Findings, misspelt } from "./findings.js";
import type { ItemRulesetTables } from "./rulesets/shape.js";
import { usualKindOf } from "./suggested-bases.js";

export interface ResolvedBase {
  name: string;
  kind: BaseKind;
  /** Null for what the equipment list lacks. */
  category: EquipmentCategory | null;
  source: BaseSource;
  /** Its list price, or nothing when it is owned. */
  price: Copper;
  /** What several pieces cost together, free of the rounding in `price`. */
  bundle: { size: number; price: Copper };
  /** What it is worth, owned or not. Nothing when nobody says. */
  listPrice: Copper;
  weightPounds: number | null;
  /** Any one of these makes it. */
  tools: Tool[];
  /** The GM's choice, which is then all of `tools`. */
  chosenTool: Tool | null;
}

/** Completes the base from the equipment list. Null when its kind or its price can't be told. */
export function resolveBase(
  base: BaseItem,
  catalogue: Catalogue,
  { baseNeedsTool }: ItemRulesetTables,
  findings: Findings,
): ResolvedBase | null {
  const known = readEquipment(base.name, catalogue);
  const kind = base.kind ?? known?.kind ?? usualKindOf(base.name) ?? null;
  const price = priceOf(base, known);
  noteGmCalls(base, known, price, findings);
  const tools = kind && toolsOf(base, kind, known);
  if (tools?.length === 0 && (baseNeedsTool || base.source === "CRAFTED")) {
    findings.refuse("base.noTool", base, ["base", "tool"]);
  }
  if (kind !== null && tools !== null && price !== null) {
    return {
      name: known?.name ?? base.name,
      kind,
      category: known?.category ?? null,
      source: base.source,
      price,
      bundle:
        known?.bundlePrice && price === known.price
          ? { size: known.bundleSize, price: known.bundlePrice }
          : { size: 1, price },
      listPrice: listPriceOf(base, known),
      weightPounds: known?.weightPounds ?? null,
      tools,
      chosenTool: base.tool,
    };
  }
  if (known) {
    findings.refuse("base.noPrice", known, ["base", "price"]);
  } else {
    refuseUnknown(base, price, catalogue.equipment, findings);
  }
  return null;
}

/** A "Longsword +1" is no plain base, though it is made from one. */
export function readEquipment(name: string, catalogue: Catalogue): Equipment | undefined {
  const { listedItem, base } = readItemName(name, catalogue);
  return listedItem || !base ? undefined : base;
}

function toolsOf({ tool }: BaseItem, kind: BaseKind, known: Equipment | undefined): Tool[] {
  if (tool) return [tool];
  const named = known?.kind === kind ? known.madeWith : [];
  return [...(named.length > 0 ? named : BASE_KIND_TABLE[kind].tools)];
}

/** An owned base is not paid for, so the catalogue's price counts before one that the design gives. */
export function listPriceOf({ source, price }: BaseItem, known: Equipment | undefined): Copper {
  const given = price === null ? null : parseCoins(price);
  return (source === "OWNED" ? (known?.price ?? given) : (given ?? known?.price)) ?? copper(0);
}

function refuseUnknown(
  { name, kind }: BaseItem,
  price: Copper | null,
  { pieces }: EquipmentList,
  findings: Findings,
): void {
  const usualKind = usualKindOf(name);
  const missing = [
    ...(kind === null && !usualKind ? ["kind"] : []),
    ...(price === null ? ["price"] : []),
  ];
  // A "Hat" is no slip for a "Cart", so a usual base gets no guesses.
  const guesses = usualKind ? [] : pieces;
  findings.refuse("base.unknown", { ...misspelt(name, guesses), missing }, ["base", "name"]);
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
    findings.askGm(
      `${known.name} counts as ${inWords(base.kind)}, where the catalogue has ${inWords(known.kind)}.`,
      ["base", "kind"],
    );
  }
  if (base.source !== "OWNED" && price !== null && known?.price && price < known.price) {
    findings.askGm(
      `${known.name} is priced at ${formatMoney(price)}, below the catalogue's ${formatMoney(known.price)}.`,
      ["base", "price"],
    );
  }
}
