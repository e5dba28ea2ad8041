import type { ReactNode } from "react";
import { CompareTrapDocument, type TrapQuoteFragment, TrapRuleset } from "../generated/graphql.js";
import { Section } from "../parts/Page.js";
import { Bill, Figure, Footnotes, Remarks } from "../quotes/Bill.js";
import { Comparison, ComparisonRow } from "../quotes/Comparison.js";
import { useQuote } from "../quotes/useQuote.js";
import { TRAP_RULESETS } from "../rules/rulesets.js";
import { useTable } from "../table.js";
import { capitalised, days, signed } from "../words.js";
import type { TrapDesign } from "./draft.js";
import { StatBlock, useFifthEdition } from "./edition.js";

export function TrapQuote({
  quote,
  design,
}: {
  quote: TrapQuoteFragment;
  design: TrapDesign;
}): ReactNode {
  const isFifth = useFifthEdition();
  const rulings = [...quote.rulings, ...(isFifth ? quote.fifthEdition.rulings : [])];
  return (
    <Section
      title="Quote"
      actions={<span className="hint">By {TRAP_RULESETS[quote.ruleset]}</span>}
    >
      <dl className="stats">
        <Figure name="Rating">CR {quote.challengeRating}</Figure>
        <Figure name="The builder pays">
          <span className="gold">{quote.upfrontCost.text}</span>
        </Figure>
        {quote.xpCost > 0 && (
          <Figure name="And gives up">{quote.xpCost.toLocaleString("en")} XP</Figure>
        )}
        <Figure name="Work">{days(quote.days)}</Figure>
        {quote.craftDc !== null && <Figure name="Craft DC">{quote.craftDc}</Figure>}
      </dl>
      <StatBlock quote={quote} />
      <table className="bill" aria-label="Rating">
        <tbody>
          {quote.challengeLines.map(({ label, change }, index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              <td className="number">{signed.format(change)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Challenge Rating</th>
            <td className="number">{quote.challengeRating}</td>
          </tr>
        </tfoot>
      </table>
      <Bill quote={quote} total={quote.upfrontNote ? "Market price" : "Total"} />
      {quote.upfrontNote && <p className="notice info">{quote.upfrontNote}</p>}
      <Remarks quote={quote} />
      {!isFifth && <Footnotes title="Other ways to beat it" notes={quote.countermeasures} />}
      <Footnotes title="Rulings behind these figures" notes={rulings} />
      <Comparison>
        {Object.values(TrapRuleset).map((ruleset) => (
          <UnderRuleset key={ruleset} ruleset={ruleset} design={design} />
        ))}
      </Comparison>
    </Section>
  );
}

function UnderRuleset({
  ruleset,
  design,
}: {
  ruleset: TrapRuleset;
  design: TrapDesign;
}): ReactNode {
  const { campaignId } = useTable();
  const { quote, isOutdated, problems } = useQuote(CompareTrapDocument, {
    campaignId,
    ruleset,
    design,
  });
  const current = isOutdated ? null : quote;
  return (
    <ComparisonRow
      ruleset={capitalised(TRAP_RULESETS[ruleset])}
      detail={current && `CR ${current.challengeRating}`}
      quote={current}
      problems={problems}
    />
  );
}
