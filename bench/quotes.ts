import assert from "node:assert/strict";
import { type Ask, clientOf, type Finding, perSecond, rates } from "./measure.js";
import type { Stage } from "./stage.js";

const QUOTE = `query ($design: ItemDesignInput!) { quoteItem(design: $design) {
  problems { code message path }
  quote {
    cost { cp text } days workweeks totalSpellLevels tier { rarity minimumBonus } tools requiresAttunement
    spells { name level saveDc attackBonus } lines { rule label cost { cp text } days } rulings { id }
  } } }`;

/** With the price of a scroll of each, in gp. */
const SPELLS = [
  ["Disguise Self", 25],
  ["Invisibility", 250],
  ["Fly", 500],
  ["Polymorph", 2_500],
] as const;

interface Answer {
  quoteItem: { quote: { cost: { cp: number } } };
}

let serial = 0;

/** Quotes a design that no earlier request has had, and returns the answer with its right cost. */
async function quoteNext(ask: Ask): Promise<[Answer, number]> {
  const priceCp = ++serial;
  const [spell, scrollGp] = SPELLS[serial % SPELLS.length] ?? SPELLS[0];
  const design = {
    name: `Hat ${serial}`,
    base: { name: "Hat", kind: "CLOTHING", source: "BOUGHT", price: `${priceCp} cp`, suited: true },
    spells: [{ name: spell, usage: "AT_WILL" }],
    materials: [{ material: "GOLD", amount: 100 }],
  };
  return [
    await ask<Answer>(QUOTE, { design }),
    Math.ceil((priceCp + (scrollGp * 25 + 100) * 100) / 2),
  ];
}

export async function plainQuote(ask: Ask): Promise<void> {
  const [{ quoteItem }, costCp] = await quoteNext(ask);
  assert.equal(quoteItem.quote.cost.cp, costCp);
}

export async function quotes(stage: Stage): Promise<Finding[]> {
  const ours = clientOf((await stage.forgebook(await stage.database())).url);
  const [{ quoteItem: constant }] = await quoteNext(ours);
  const stock = await stage.process(["--import=tsx", "bench/constant-server.ts"], {
    ANSWER: JSON.stringify(constant),
  });
  const theirs = clientOf(stock.url);
  const { real, baseline } = await rates(16, {
    real: () => plainQuote(ours),
    async baseline() {
      const [{ quoteItem }] = await quoteNext(theirs);
      assert.equal(quoteItem.quote.cost.cp, constant.quote.cost.cp);
    },
  });
  const figures = `${perSecond(real)} against ${perSecond(baseline)}`;
  return [
    {
      work: "Item quotes ÷ Apollo's constant",
      figures,
      result: real / baseline,
      bar: { atLeast: 1.25 },
    },
  ];
}
