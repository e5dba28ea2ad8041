// The held things that a quote or a project names.
import { z } from "zod";
import { notFound } from "../../engine/errors.js";
import { pageOrder } from "../../engine/reads/order.js";
import type { Write } from "../../engine/write/write.js";
import { MAX_STACK, MAX_SUPPLIES } from "../../rules/inventory/limits.js";
import {
  type HeldQuoteResult,
  quoteFromHeld,
  type Stock,
} from "../../rules/inventory/quote-from-held.js";
import { basesLacking, chooseBases } from "../../rules/inventory/supply-calls.js";
import type { ItemDesignInput } from "../../rules/items/design.js";
import type { ItemRules } from "../../rules/items/item-rules.js";
import { tooFew } from "../../rules/inventory/spending.js";
import { type Path, problem, type Problem } from "../../rules/problems.js";
import {
  listOf,
  orDefault,
  orNull,
  validate,
  type Validated,
  wholeNumber,
} from "../../rules/validation.js";
import { whyUnavailable } from "./held-items.js";
import { type DescribedItem, readDescribedItems } from "./stored-item.js";

export interface SupplyInput {
  itemId: string;
  quantity: number;
}

export interface StockInput {
  supplies?: SupplyInput[] | null;
  upgradeItemId?: string | null;
}

const stockSchema = z.object({
  supplies: orDefault(
    listOf(z.object({ itemId: z.string(), quantity: wholeNumber(1, MAX_STACK) }), MAX_SUPPLIES),
    [],
  ),
  upgradeItemId: orNull(z.string()),
});

/** `findItem` gives null for what the caller may not see. */
export async function readStock(
  input: StockInput,
  findItem: (id: string, path: Path) => Promise<DescribedItem | null>,
): Promise<Validated<Stock<DescribedItem>>> {
  const { value: asked, problems: faults } = validate(stockSchema, input);
  if (!asked) return { value: null, problems: faults };
  const problems: Problem[] = [];
  const seen = new Set<string>();

  async function find(id: string, path: Path): Promise<DescribedItem | null> {
    const item = await findItem(id, path);
    const fault = !item
      ? notFound(path)
      : seen.has(id)
        ? problem("supply.repeated", item, path)
        : whyUnavailable(item, path);
    seen.add(id);
    if (fault) problems.push(fault);
    return fault ? null : item;
  }

  const { upgradeItemId } = asked;
  const upgrade = upgradeItemId === null ? null : await find(upgradeItemId, ["upgradeItemId"]);
  const supplies = [];
  for (const [index, { itemId, quantity }] of asked.supplies.entries()) {
    const item = await find(itemId, ["supplies", index, "itemId"]);
    if (!item) continue;
    supplies.push({ item, quantity });
    if (quantity <= item.quantity) continue;
    const path = ["supplies", index, "quantity"];
    problems.push(...tooFew(item.name, "piece", item.quantity, quantity, path).problems);
  }
  return problems.length > 0
    ? { value: null, problems }
    : { value: { supplies, upgrade }, problems: [] };
}

/** `quoteFromHeld`, where any base that must be held and isn't named is found among the crafter's things. */
export async function quoteWithBases(
  write: Write,
  crafterId: string,
  design: ItemDesignInput,
  rules: ItemRules,
  stock: Stock<DescribedItem>,
): Promise<HeldQuoteResult<DescribedItem>> {
  const named = quoteFromHeld(design, rules, stock);
  if (!named.quote || stock.upgrade) return named;
  const lacking = basesLacking(named.quote.design, named.takings, rules.catalogue);
  if (lacking === 0) return named;
  const held = await readDescribedItems(write.tx, "PARTY", {
    where: {
      holderId: crafterId,
      status: "HELD",
      workProjectId: null,
      attuned: false,
      trueName: null,
      OR: [{ rarity: "MUNDANE" }, { origin: "CRAFTED" }],
      id: { notIn: stock.supplies.map(({ item }) => item.id) },
    },
    ...pageOrder("asc"),
  });
  const bases = chooseBases(named.quote.design, held, lacking, rules.catalogue);
  return quoteFromHeld(design, rules, { ...stock, supplies: [...stock.supplies, ...bases] });
}
