// A design's quote when held things go into it, or when it upgrades one.
import { type ItemDesign, type ItemDesignInput, itemDesignSchema } from "../items/design.js";
import type { Findings } from "../items/findings.js";
import type { ItemRules } from "../items/item-rules.js";
import type { MaterialOrigin } from "../items/material-table.js";
import { completedByNames } from "../items/name-checks.js";
import { type ItemQuote, quoteItem } from "../items/quote.js";
import type { ResolvedDesign } from "../items/resolve-design.js";
import { copper, formatMoney } from "../money.js";
import { notice, type Notice, problem, type Problem } from "../problems.js";
import { line, type QuoteLine, type QuoteResult } from "../quotes.js";
import { formatNumber, inWords } from "../wording.js";
import {
  type HeldItem,
  isScrollOf,
  isSuitedFor,
  lotName,
  Needs,
  type Supply,
  type Taking,
  valueOfPiece,
} from "./supplies.js";
import { asUpgrade } from "./upgrade.js";

export interface Stock<Item = HeldItem> {
  supplies: readonly Supply<Item>[];
  upgrade: Item | null;
}

export interface HeldQuoteResult<Item> extends QuoteResult<ItemQuote> {
  takings: Taking<Item>[];
}

export function quoteFromHeld<Item extends HeldItem>(
  input: ItemDesignInput,
  rules: ItemRules,
  { supplies, upgrade }: Stock<Item>,
): HeldQuoteResult<Item> {
  const isPlain = supplies.length === 0 && !upgrade && !input.ingredients?.length;
  const given = isPlain ? undefined : itemDesignSchema.safeParse(input).data;
  if (!given) return { takings: [], ...quoteItem(input, rules) };

  const design = completedByNames(given, rules.catalogue);
  const needs = new Needs(design, rules);
  // The item that is upgraded is the base.
  if (upgrade) needs.bases = 0;
  const [takings, problems, warnings]: [Taking<Item>[], Problem[], Notice[]] = [[], [], []];
  supplies.forEach((supply, index) => {
    const taking = needs.take(supply);
    if (!taking) {
      problems.push(problem("supply.useless", supply.item, ["supplies", index]));
      return;
    }
    takings.push(taking);
    if (taking.job !== "COPY" && taking.pieces < supply.quantity) {
      const message = `${supply.item.name} is more than enough: the design takes ${formatNumber(taking.pieces)}, and the rest stays.`;
      warnings.push(notice(message, ["supplies", index, "quantity"]));
    }
  });
  problems.push(...missingIngredients(design, needs));

  const supplied = withSupplies(design, takings, upgrade !== null);
  const priced = quoteItem(supplied, rules, (resolved, findings) =>
    supplyLines(takings, resolved, findings),
  );
  problems.unshift(...priced.problems);
  if (!priced.quote) return { quote: null, problems, takings };
  const settled = settledCalls(supplied, takings);
  const quote = {
    ...priced.quote,
    gmCalls: priced.quote.gmCalls.filter(({ path }) => !settled.has(path.slice(1).join("."))),
    warnings: [...priced.quote.warnings, ...warnings],
  };
  if (!upgrade) return { quote, problems, takings };
  const upgraded = asUpgrade(quote, upgrade, rules);
  return { quote: upgraded.quote, problems: [...problems, ...upgraded.problems], takings };
}

function missingIngredients({ ingredients }: ItemDesign, needs: Needs): Problem[] {
  return ingredients.flatMap(({ name }, index) => {
    const lacking = needs.ingredients[index] ?? 0;
    const path = ["design", "ingredients", index];
    return lacking > 0 ? problem("supply.missing", { name, lacking }, path) : [];
  });
}

function hasCopy(takings: readonly Taking[], spell: string): boolean {
  return takings.some(({ job, item }) => job === "COPY" && isScrollOf(item, spell));
}

function originsOf(takings: readonly Taking[], material: number): MaterialOrigin[] {
  return takings
    .filter(({ job, index }) => job === "MATERIAL" && index === material)
    .map(({ item }) => item.materialOrigin);
}

/** The design need not repeat what its supplies say. */
function withSupplies(
  design: ItemDesign,
  takings: readonly Taking[],
  isUpgrade: boolean,
): ItemDesign {
  const bases = takings.filter(({ job }) => job === "BASE");
  const hasEveryBase = isUpgrade || totalPieces(bases) === design.quantity;
  return {
    ...design,
    base: hasEveryBase ? { ...design.base, source: "OWNED" } : design.base,
    spells: design.spells.map((spell) =>
      hasCopy(takings, spell.name) ? { ...spell, copy: "SCROLL", copyCost: null } : spell,
    ),
    materials: design.materials.map((material, index) => {
      const own = originsOf(takings, index).find((origin) => origin !== "ORDINARY");
      return material.origin === "ORDINARY" && own ? { ...material, origin: own } : material;
    }),
  };
}

function totalPieces(takings: readonly Taking[]): number {
  return takings.reduce((total, { pieces }) => total + pieces, 0);
}

/** The paths of the calls that the GM made already, by handing out the supplies. */
function settledCalls(design: ItemDesign, takings: readonly Taking[]): Set<string> {
  const suited = takings.filter(({ job, item }) => job === "BASE" && isSuitedFor(item, design));
  return new Set([
    ...(totalPieces(suited) === design.quantity ? ["base.suited"] : []),
    ...design.spells.flatMap(({ name }, index) =>
      hasCopy(takings, name) ? `spells.${index}.copyCost` : [],
    ),
    ...design.materials.flatMap(({ origin }, index) =>
      originsOf(takings, index).includes(origin) ? `materials.${index}.origin` : [],
    ),
  ]);
}

/** For one piece of the batch, as are the lines that they follow. */
function supplyLines(
  takings: readonly Taking[],
  { design, base, materials }: ResolvedDesign,
  findings: Findings,
): QuoteLine[] {
  const bases = totalPieces(takings.filter(({ job }) => job === "BASE"));
  if (bases > 0 && base.source !== "OWNED") {
    findings.refuse("supply.someBases", { name: base.name, quantity: design.quantity }, [
      "base",
      "source",
    ]);
  }
  const unpaid: number[] = materials.map(({ paid }) => paid);
  return takings.map(({ item, job, index, pieces }) => {
    const rule = `item.supply.${inWords(job)}`;
    const { name } = item;
    const lot = lotName({ name }, pieces);
    if (job === "COPY") return line(rule, `${name}, read as the copy and kept`, 0);
    if (job === "INGREDIENT") return line(rule, `${lot}, used up as an ingredient`, 0);
    if (job === "BASE") {
      if (isSuitedFor(item, design) && !design.base.suited) {
        const message = `${name} is suited to this item. Mark the base as suited to halve the gold.`;
        findings.warn(message, ["base", "suited"]);
      }
      return line(rule, `${lot}, used up as the base`, 0);
    }
    const worth = (valueOfPiece(item) ?? 0) * pieces;
    const credit = Math.min(unpaid[index] ?? 0, Math.floor(worth / design.quantity));
    unpaid[index] = (unpaid[index] ?? 0) - credit;
    const used = credit * design.quantity;
    if (used < worth || worth === 0) {
      const message = `${lot} is used up, and pays ${formatMoney(copper(used))}. Any value beyond that is lost.`;
      findings.warn(message, ["materials", index]);
    }
    return line(rule, `${lot}, used up as a material`, 0 - credit);
  });
}
