import type { ReactNode } from "react";
import type { Problem } from "../api/problems.js";
import { usePages } from "../api/queries.js";
import { Action, QuickAction } from "../forms/Action.js";
import { TextField } from "../forms/fields.js";
import { NO_TEXT } from "../forms/MemoField.js";
import { Problems } from "../forms/Problems.js";
import {
  type ApplyChangesInput,
  type Decision,
  ReviewDocument,
  WaitingRecipesDocument,
  WaitingTrapsDocument,
  type WaitingTrapsQuery,
} from "../generated/graphql.js";
import { Paged } from "../parts/Loaded.js";
import { Markdown } from "../parts/Markdown.js";
import { useTable } from "../table.js";
import { days } from "../words.js";

type Design = NonNullable<
  WaitingTrapsQuery["campaign"]
>["trapsAwaitingApproval"]["nodes"][number] & {
  problems?: Problem[];
};

/** For the GM: players' designs that hold a choice which the rules leave to the GM. */
export function WaitingDesigns(): ReactNode {
  const { campaignId } = useTable();
  const recipes = usePages(
    WaitingRecipesDocument,
    { campaignId },
    (data) => data.campaign?.recipesAwaitingApproval,
  );
  const traps = usePages(
    WaitingTrapsDocument,
    { campaignId },
    (data) => data.campaign?.trapsAwaitingApproval,
  );
  return (
    <>
      <Paged pages={recipes} empty={null}>
        {(designs) =>
          designs.map((design) => <Request key={design.id} design={design} kind="item" />)
        }
      </Paged>
      <Paged pages={traps} empty={null}>
        {(designs) =>
          designs.map((design) => <Request key={design.id} design={design} kind="trap" />)
        }
      </Paged>
    </>
  );
}

function Request({ design, kind }: { design: Design; kind: "item" | "trap" }): ReactNode {
  const { campaignId, canManage } = useTable();
  const { id, name, author, quote, fingerprint } = design;

  // The fingerprint makes sure that the verdict is on the design that was read.
  function verdict(decision: Decision, memo?: string | null): ApplyChangesInput {
    const change =
      kind === "item"
        ? { reviewRecipe: { recipeId: id, decision, fingerprint, memo } }
        : { reviewTrap: { trapId: id, decision, fingerprint, memo } };
    return { campaignId, changes: [change] };
  }

  return (
    <article className="card columns" aria-label={name}>
      <div className="stack">
        <div>
          <h3>{name}</h3>
          <p className="hint">
            {author?.name ?? "A player"} asks about this {kind}
            {quote && `: ${quote.cost.text} and ${days(quote.days)}`}.
          </p>
        </div>
        {quote?.gmCalls.map(({ message }, index) => (
          <p key={index} className="notice warn">
            {message}
          </p>
        ))}
        <Problems problems={design.problems ?? []} />
        {canManage && (
          <div className="actions">
            <QuickAction
              label="Approve once"
              title={`Approve ${name} once`}
              className="primary"
              mutation={ReviewDocument}
              input={verdict("APPROVED_ONCE")}
            />
            <QuickAction
              label="Approve for good"
              title={`Approve ${name}`}
              mutation={ReviewDocument}
              input={verdict("APPROVED")}
            />
            <Action
              id={`decline-${id}`}
              label="Decline"
              title={`Decline ${name}`}
              isDangerous
              mutation={ReviewDocument}
              defaults={{ memo: NO_TEXT }}
              toInput={({ memo }) => verdict("DECLINED", memo)}
            >
              {(control) => (
                <TextField control={control} name="memo" label="Tell the player why" rows={3} />
              )}
            </Action>
          </div>
        )}
      </div>
      {quote && (
        <div className="well">
          <Markdown text={quote.card} />
        </div>
      )}
    </article>
  );
}
