import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { problemsOf } from "../api/problems.js";
import { useApi } from "../api/queries.js";
import { CheckList } from "../forms/CheckList.js";
import { NumberField } from "../forms/fields.js";
import { ProblemSummary } from "../forms/Problems.js";
import { type Draft, useDraft } from "../forms/useDraft.js";
import { useSettled } from "../forms/useSettled.js";
import { TrapKnob, TuneTrapDocument, type TunedTrapFragment } from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import type { TrapDesign, TrapDraft } from "./draft.js";

const KNOBS: Record<TrapKnob, string> = {
  SEARCH_DC: "Search DC",
  DISABLE_DC: "Disable DC",
  REFLEX_DC: "Reflex DC",
  ATTACK_BONUS: "Attack bonus",
  PIT_DEPTH: "Pit depth",
  POISON: "Poison",
};

const FIRST_AIM: { challengeRating: number | null; vary: TrapKnob[] } = {
  challengeRating: null,
  vary: ["SEARCH_DC", "DISABLE_DC"],
};

export function Tuning({
  form,
  design,
}: {
  form: Draft<TrapDraft>;
  design: TrapDesign;
}): ReactNode {
  const { campaignId } = useTable();
  const { control } = useDraft("trap-tuning", FIRST_AIM);
  const [challengeRating, vary] = useWatch({ control, name: ["challengeRating", "vary"] });
  const [aim, isSettled] = useSettled(
    challengeRating === null ? null : { campaignId, design, challengeRating, vary },
  );
  const { data, error, isPlaceholderData } = useApi(TuneTrapDocument, aim);
  const result = aim && data?.tuneTrap;

  return (
    <Section title="Tuning" lead="Name a rating, and see the cheapest ways to reach it.">
      <NumberField
        control={control}
        name="challengeRating"
        label="Challenge Rating wanted"
        min={1}
      />
      <CheckList
        control={control}
        name="vary"
        label="What may change"
        options={Object.values(TrapKnob).map((value) => ({ value, label: KNOBS[value] }))}
      />
      <ProblemSummary problems={result?.problems ?? problemsOf(error)} />
      {result?.warnings.map(({ message }) => (
        <p key={message} className="hint">
          {message}
        </p>
      ))}
      {result && result.options.length > 0 && (
        <ul className="rows" aria-label="Variants">
          {result.options.map(({ quote, changes }, index) => (
            <li key={index} className="spread variant">
              <div>
                <span className="gold">{quote.upfrontCost.text}</span> and {days(quote.days)}
                <p className="hint">{changes.map(describe).join(", ") || "As it is now"}</p>
              </div>
              <Button
                className="small"
                onClick={() => {
                  // A variant of an earlier design would undo what has been typed since.
                  if (!isSettled || isPlaceholderData) return;
                  form.reset({ ...form.getValues(), design: quote.designJson as TrapDesign });
                }}
              >
                Use this
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function describe({ knob, from, to }: TunedTrapFragment["changes"][number]): string {
  return `${KNOBS[knob]} ${from ?? "none"} → ${to ?? "none"}`;
}
