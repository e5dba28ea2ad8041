import { lazy, type ReactNode, Suspense } from "react";
import { useWatch } from "react-hook-form";
import { NumberField } from "../forms/fields.js";
import { ProblemsContext } from "../forms/Problems.js";
import { useDraft } from "../forms/useDraft.js";
import { TrapOddsDocument } from "../generated/graphql.js";
import { Section } from "../parts/Page.js";
import { Figure } from "../quotes/Bill.js";
import { useQuote } from "../quotes/useQuote.js";
import { useTable } from "../table.js";
import { inWords, percent } from "../words.js";
import type { TrapDesign } from "./draft.js";
import { useFifthEdition } from "./edition.js";

const DamageChart = lazy(() => import("./DamageChart.js"));

interface Target {
  armorClass: number | null;
  touchArmorClass: number | null;
  reflexBonus: number | null;
  hitPoints: number | null;
}

const FIRST_TARGET: Target = {
  armorClass: 15,
  touchArmorClass: null,
  reflexBonus: 4,
  hitPoints: 10,
};

/** What one springing does to one target. */
export function Odds({ design }: { design: TrapDesign }): ReactNode {
  const { campaignId } = useTable();
  const isFifth = useFifthEdition();
  const { control } = useDraft("trap-target", { target: FIRST_TARGET });
  const { armorClass, touchArmorClass, reflexBonus, hitPoints } = useWatch({
    control,
    name: "target",
  });
  const isWhole = armorClass !== null && reflexBonus !== null && hitPoints !== null;
  const { quote, isOutdated, problems } = useQuote(
    TrapOddsDocument,
    isWhole
      ? {
          campaignId,
          design,
          isFifth,
          target: { armorClass, touchArmorClass, reflexBonus, hitPoints },
        }
      : null,
  );
  const odds = isOutdated ? null : (isFifth ? quote?.fifthEdition : quote)?.odds;
  const save = isFifth
    ? `${inWords(quote?.fifthEdition.saveAbility ?? "DEXTERITY")} save`
    : design.kind === "MECHANICAL"
      ? "Reflex bonus"
      : "Save bonus";

  return (
    <Section
      title="Odds"
      lead={`For one creature that walks into it, by the ${isFifth ? "5e" : "3.5"} figures.`}
    >
      <ProblemsContext value={problems}>
        <div className="fields narrow">
          <NumberField control={control} name="target.armorClass" label="Armor Class" />
          {design.attack?.touch && !isFifth && (
            <NumberField
              control={control}
              name="target.touchArmorClass"
              label="Touch AC"
              placeholder="The same"
            />
          )}
          <NumberField control={control} name="target.reflexBonus" label={save} />
          <NumberField control={control} name="target.hitPoints" label="Hit points" min={1} />
        </div>
      </ProblemsContext>
      {odds && isWhole ? (
        <>
          <dl className="stats">
            <Figure name="Unharmed">{percent.format(odds.unharmedChance)}</Figure>
            <Figure name="Mean damage">{odds.meanDamage.toFixed(1)}</Figure>
            <Figure name="Drops them">{percent.format(odds.dropChance)}</Figure>
          </dl>
          {odds.unharmedChance < 1 && (
            <div className="damage-chart">
              <Suspense>
                <DamageChart distribution={odds.distribution} hitPoints={hitPoints} />
              </Suspense>
            </div>
          )}
          <p className="hint">{odds.note}</p>
        </>
      ) : (
        <p className="hint">
          The odds appear once the design has a price and the target has all its figures.
        </p>
      )}
    </Section>
  );
}
