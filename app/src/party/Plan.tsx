import { ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Action, QuickAction } from "../forms/Action.js";
import { NumberField, SelectField, TextField } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { optionsOf } from "../forms/options.js";
import {
  Lifestyle,
  PlanDowntimeDocument,
  type SheetFragment,
  SpendDowntimeDocument,
} from "../generated/graphql.js";
import { Section } from "../parts/Page.js";
import { Forecast } from "../projects/Forecast.js";
import { StartActivity } from "../projects/StartActivity.js";
import { useTable } from "../table.js";
import { days, inWords } from "../words.js";

/** What a character's free days go to, in order. */
export function Plan({ character }: { character: SheetFragment }): ReactNode {
  const { actsFor, pathTo } = useTable();
  const { id: characterId, plan, lifestyle, downtimeDays } = character;
  const isMine = actsFor(characterId) && !character.archived;
  const ids = plan.map(({ id }) => id);
  const living = lifestyle ? `${inWords(lifestyle)} lifestyle.` : "Pays for no lifestyle.";

  return (
    <Section
      title="Plan"
      lead={downtimeDays > 0 ? `${living} ${days(downtimeDays)} banked.` : living}
    >
      {plan.length === 0 ? (
        <p>
          Nothing to work on.{" "}
          {isMine && <Link to={pathTo(`crafting?maker=${characterId}`)}>See what can be made</Link>}
        </p>
      ) : (
        <ol className="rows">
          {plan.map((project, index) => (
            <li key={project.id} className="line">
              <div className="grows">
                <Link to={pathTo(`projects?who=${characterId}`)}>{project.name}</Link>
                <progress value={project.progress} aria-label={project.name} />
                <Forecast {...project} />
              </div>
              {isMine && index > 0 && (
                <QuickAction
                  label={`Work on ${project.name} sooner`}
                  Icon={ArrowUp}
                  isIconOnly
                  className="quiet"
                  mutation={PlanDowntimeDocument}
                  input={{
                    characterId,
                    projectIds: ids.toSpliced(index, 1).toSpliced(index - 1, 0, project.id),
                  }}
                />
              )}
            </li>
          ))}
        </ol>
      )}
      {isMine && (
        <div className="actions">
          <StartActivity characterId={characterId} className="small" />
          <Action
            id={`lifestyle-${characterId}`}
            label="Lifestyle"
            submit="Save"
            className="small"
            mutation={PlanDowntimeDocument}
            defaults={{ lifestyle }}
            toInput={(values) => ({ ...values, characterId })}
          >
            {(control) => (
              <SelectField
                control={control}
                name="lifestyle"
                label="Standard of living"
                hint="Paid for each day at leisure, when the GM passes time."
                none="None"
                options={optionsOf(Object.values(Lifestyle))}
              />
            )}
          </Action>
          {downtimeDays > 0 && <SpendDays characterId={characterId} />}
        </div>
      )}
    </Section>
  );
}

function SpendDays({ characterId }: { characterId: string }): ReactNode {
  return (
    <Action
      id={`spend-days-${characterId}`}
      label="Spend days"
      title="Spend banked days on no project"
      className="small"
      mutation={SpendDowntimeDocument}
      defaults={{ days: 1, goldSpent: NO_TEXT, memo: NO_TEXT }}
      toInput={(values) => ({ ...values, characterId })}
    >
      {(control) => (
        <>
          <div className="fields">
            <NumberField control={control} name="days" label="Days" min={1} required />
            <TextField control={control} name="goldSpent" label="Gold spent" />
          </div>
          <MemoField control={control} placeholder="Carousing" />
        </>
      )}
    </Action>
  );
}
