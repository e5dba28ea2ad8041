import { Castle } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { problemsOf } from "../api/problems.js";
import { useApi } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { NO_NUMBER, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import { ProblemSummary } from "../forms/Problems.js";
import { useDraft } from "../forms/useDraft.js";
import { useSettled } from "../forms/useSettled.js";
import {
  ChangeTrapsInTurnDocument,
  type LairPlanFragment,
  PlanLairDocument,
} from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Loading } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { Figure } from "../quotes/Bill.js";
import { useTable } from "../table.js";
import { counted, days } from "../words.js";
import type { TrapDesign } from "./draft.js";
import { StatBlock } from "./edition.js";
import { lairPath } from "./Lairs.js";
import { PlaceField } from "./PlaceField.js";

const FIRST_BUDGET = {
  traps: 3 as number | null,
  maxCost: "10,000 gp",
  maxDays: NO_NUMBER,
  maxChallengeRating: NO_NUMBER,
  builderId: NO_TEXT,
};

/** The worst set of published traps that a budget buys. */
export function Planner(): ReactNode {
  const { campaignId, characters } = useTable();
  const { control } = useDraft(`lair-plan-${campaignId}`, FIRST_BUDGET);
  const { traps, maxCost, ...limits } = useWatch({ control });
  const [budget, isSettled] = useSettled(
    traps && maxCost?.trim() ? { ...limits, campaignId, traps, maxCost } : null,
  );
  const { data, error, isPlaceholderData } = useApi(PlanLairDocument, budget);

  function result(): ReactNode {
    if (!budget || error) return <Empty title="Say how many traps, for how much" Icon={Castle} />;
    if (!data) return <Loading />;
    if (!data.planLair) {
      return (
        <Empty title="No set of traps fits" Icon={Castle}>
          <p>Allow more gold or days, ask for fewer traps, or try another builder.</p>
        </Empty>
      );
    }
    return (
      <Plan
        plan={data.planLair}
        isAtBuildersCost={Boolean(budget.builderId)}
        isCurrent={isSettled && !isPlaceholderData}
      />
    );
  }

  return (
    <div className="columns form-first">
      <Section title="The budget" lead="See the deadliest published traps that it buys.">
        <div className="fields">
          <NumberField control={control} name="traps" label="Traps" min={1} />
          <TextField control={control} name="maxCost" label="Gold for all" required />
          <NumberField
            control={control}
            name="maxDays"
            label="Days for all"
            placeholder="Any"
            min={1}
          />
          <NumberField
            control={control}
            name="maxChallengeRating"
            label="Highest CR of one"
            placeholder="Any"
            min={1}
          />
        </div>
        <SelectField
          control={control}
          name="builderId"
          label="Built by"
          none="Anyone, at the full price"
          options={named(characters)}
        />
        <ProblemSummary problems={problemsOf(error)} />
      </Section>
      {result()}
    </div>
  );
}

interface PlanProps {
  plan: LairPlanFragment;
  isAtBuildersCost: boolean;
  isCurrent: boolean;
}

function Plan({ plan, isAtBuildersCost, isCurrent }: PlanProps): ReactNode {
  return (
    <Section title="The plan" actions={isCurrent && <SavePlan plan={plan} />}>
      <dl className="stats">
        <Figure name="Ratings in all">CR {plan.challengeRating}</Figure>
        <Figure name="Cost">
          <span className="gold">{plan.cost.text}</span>
        </Figure>
        <Figure name="Work">{days(plan.days)}</Figure>
      </dl>
      <ul className="rows">
        {plan.traps.map(({ name, quote }) => (
          <li key={name} className="stack tight" aria-label={name}>
            <div className="spread">
              <div className="chips">
                <h3>{name}</h3>
                <Badge>CR {quote.challengeRating}</Badge>
              </div>
              <span>
                <span className="gold">
                  {(isAtBuildersCost ? quote.upfrontCost : quote.cost).text}
                </span>{" "}
                and {days(quote.days)}
              </span>
            </div>
            <StatBlock quote={quote} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function SavePlan({ plan }: Pick<PlanProps, "plan">): ReactNode {
  const { campaignId, isGm, canManage, ownCharacters, pathTo } = useTable();
  const navigate = useNavigate();
  const count = counted(plan.traps.length, "trap");
  if (!canManage && ownCharacters.length === 0) return null;
  return (
    <Action
      id={`save-plan-${campaignId}`}
      className="primary"
      label="Save as a lair"
      submit={`Save ${count}`}
      mutation={ChangeTrapsInTurnDocument}
      hasPreview={false}
      defaults={{
        location: "",
        armed: false,
        // A designer's player sees the trap, so the GM's have none.
        designerId: isGm ? null : ownCharacters[0]?.id,
      }}
      toInput={(values) => ({
        campaignId,
        changes: plan.traps.map(({ designJson }) => ({
          createTrap: { ...values, campaignId, design: designJson as TrapDesign },
        })),
      })}
      onDone={({ events: [first] }) => {
        toast(`${count} saved.`);
        void navigate(pathTo(lairPath(first?.traps[0]?.location ?? null)));
      }}
    >
      {(control) => (
        <>
          <PlaceField control={control} name="location" required />
          {isGm && <Checkbox control={control} name="armed" label="Ready-made and armed" />}
          {!isGm && ownCharacters.length > 1 && (
            <SelectField
              control={control}
              name="designerId"
              label="Designer"
              options={named(ownCharacters)}
            />
          )}
          <p className="hint">Saving takes no gold. A trap is paid for when it is built.</p>
        </>
      )}
    </Action>
  );
}
