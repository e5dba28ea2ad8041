import type { ReactNode } from "react";
import {
  CompareItemDocument,
  type ItemQuoteFragment,
  ItemRuleset,
  type SpellNeed,
} from "../generated/graphql.js";
import { RarityBadge } from "../parts/Badge.js";
import { Markdown } from "../parts/Markdown.js";
import { Section } from "../parts/Page.js";
import { useTools } from "../parts/useTools.js";
import { Bill, Figure, Footnotes, Remarks } from "../quotes/Bill.js";
import { Comparison, ComparisonRow } from "../quotes/Comparison.js";
import { useQuote } from "../quotes/useQuote.js";
import { ITEM_RULESETS } from "../rules/rulesets.js";
import { useTable } from "../table.js";
import { capitalised, days, signed } from "../words.js";
import type { ItemDraft } from "./draft.js";

/** What is priced: the design, with the held things that go into it. */
export type Work = Pick<ItemDraft, "design" | "supplies" | "upgradeItemId">;

const SPELL_NEEDS: Record<SpellNeed, string | null> = {
  KNOWN: "its spells known",
  KNOWN_OR_COPIED: "its spells known or on a scroll",
  NOT_NEEDED: null,
};

const either = new Intl.ListFormat("en", { type: "disjunction" });

export function ItemQuote({ quote, work }: { quote: ItemQuoteFragment; work: Work }): ReactNode {
  return (
    <Section title="Quote" actions={<RarityBadge rarity={quote.tier.rarity} />}>
      <dl className="stats">
        <Figure name="Cost">
          <span className="gold">{quote.cost.text}</span>
        </Figure>
        <Figure name="Work">{days(quote.days)}</Figure>
        {quote.marketValue && <Figure name="Each would fetch">{quote.marketValue.text}</Figure>}
      </dl>
      <Bill quote={quote} />
      <Needs quote={quote} />
      <Remarks quote={quote} />
      <details>
        <summary>The finished item</summary>
        <div className="handout">
          <Markdown text={quote.card} />
        </div>
      </details>
      <Footnotes title="Rulings behind this price" notes={quote.rulings} />
      <Comparison>
        {Object.values(ItemRuleset).map((ruleset) => (
          <UnderRuleset key={ruleset} ruleset={ruleset} work={work} />
        ))}
      </Comparison>
    </Section>
  );
}

function Needs({
  quote: { tools, tier, requirements, spells },
}: {
  quote: ItemQuoteFragment;
}): ReactNode {
  const { nameOf } = useTools();
  const { arcana, baseTools, baseMinimumBonus } = requirements;
  const at = (bonus: number): string => (bonus > 0 ? ` at ${signed.format(bonus)} or better` : "");
  const needs = [
    tools.length > 0 && either.format(tools.map(nameOf)) + at(tier.minimumBonus),
    arcana && "Arcana as well",
    baseTools.length > 0 &&
      `${either.format(baseTools.map(nameOf))}${at(baseMinimumBonus)} for the base`,
    spells.length > 0 && SPELL_NEEDS[requirements.spells],
  ].filter(Boolean);
  return (
    needs.length > 0 && (
      <p>
        <strong>It takes:</strong> {needs.join("; ")}.
      </p>
    )
  );
}

function UnderRuleset({ ruleset, work }: { ruleset: ItemRuleset; work: Work }): ReactNode {
  const { campaignId, campaign } = useTable();
  const { catalogue, itemRuleset } = campaign.houseRules;
  const houseRules = { itemRuleset: ruleset, catalogue };
  const { quote, isOutdated, problems } = useQuote(CompareItemDocument, {
    campaignId,
    houseRules,
    ...work,
  });
  return (
    <ComparisonRow
      ruleset={capitalised(ITEM_RULESETS[ruleset])}
      detail={ruleset === itemRuleset ? "ours" : null}
      quote={isOutdated ? null : quote}
      problems={problems}
    />
  );
}
