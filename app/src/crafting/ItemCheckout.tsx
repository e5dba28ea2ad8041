import type { ReactNode } from "react";
import { type Control, useWatch } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { QuickAction } from "../forms/Action.js";
import { SelectField, TextField } from "../forms/fields.js";
import { Fold } from "../forms/Fold.js";
import { named } from "../forms/options.js";
import type { Draft } from "../forms/useDraft.js";
import {
  CreateRecipeDocument,
  ItemOutlookDocument,
  type ItemQuoteFragment,
  OpenRecipeDocument,
  type OpenRecipeFragment,
  StartItemProjectDocument,
  UpdateRecipeDocument,
} from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import { AskTheGm, useNeedsGm } from "../quotes/approval.js";
import { Checkout } from "../quotes/Checkout.js";
import { asKept, keyOf } from "../quotes/design-drafts.js";
import { headStartOf, type Order, paymentOf } from "../quotes/order.js";
import { Outlook } from "../quotes/Outlook.js";
import { useTable } from "../table.js";
import type { ItemDesign, ItemDraft } from "./draft.js";
import type { Work } from "./ItemQuote.js";

interface Props {
  form: Draft<ItemDraft>;
  order: Draft<Order>;
  quote: ItemQuoteFragment;
  work: Work;
  isCurrent: boolean;
}

export function ItemCheckout({ form, order, quote, work, isCurrent }: Props): ReactNode {
  const { campaignId } = useTable();
  const recipeId = useWatch({ control: form.control, name: "recipeId" });
  const { data } = useApi(OpenRecipeDocument, recipeId ? { recipeId } : null);
  const recipe = data?.recipe?.id === recipeId && !data.recipe.archived ? data.recipe : null;
  const designKey = keyOf(work.design);
  const saved = recipe && keyOf(recipe.designJson as ItemDesign) === designKey ? recipe : null;
  // A recipe's approval says nothing of held things. Work that takes some is proposed with them.
  const takesHeld = work.supplies.length > 0 || work.upgradeItemId !== null;
  const needsGm = useNeedsGm(quote.gmCalls, saved) && !takesHeld;
  const terms = { ...quote, crafters: quote.crafters.nodes };

  const save = !saved && (
    <SaveRecipe form={form} order={order} design={work.design} recipe={recipe} isAsking={needsGm} />
  );
  return (
    <Checkout
      name={work.design.name}
      designKey={designKey}
      order={order}
      terms={terms}
      isCurrent={isCurrent}
      mutation={StartItemProjectDocument}
      toInput={(values) => ({
        ...work,
        ...paymentOf(values, terms),
        ...headStartOf(values),
        forOwnerId: values.forOwnerId,
        fee: values.fee,
      })}
      onDone={() => {
        form.reset(asKept({ ...form.getValues(), supplies: [], upgradeItemId: null }));
      }}
      gate={needsGm ? <AskTheGm review={saved}>{save}</AskTheGm> : null}
      remedyFor={(problems) =>
        problems.some(({ path }) => path.join(".") === "design.base.source") && (
          <Button
            onClick={() => {
              form.setValue("design.base.source", "BOUGHT");
            }}
          >
            Buy the {work.design.base.name} instead
          </Button>
        )
      }
      outlook={
        <Outlook
          order={order.control}
          operation={ItemOutlookDocument}
          variablesFor={(characterId) => ({ ...work, campaignId, characterId })}
        />
      }
      actions={save}
    >
      <CommissionFields control={order.control} />
    </Checkout>
  );
}

function CommissionFields({ control }: { control: Control<Order> }): ReactNode {
  const { campaignId, characters } = useTable();
  const [forOwnerId, fee] = useWatch({ control, name: ["forOwnerId", "fee"] });
  const owners = named([...characters, { id: campaignId, name: "The party's stash" }]);
  return (
    <Fold title="Make it for someone else" isInUse={forOwnerId !== null || fee !== null}>
      <SelectField
        control={control}
        name="forOwnerId"
        label="Who gets it"
        none={fee ? "The payer" : "The maker"}
        options={owners}
      />
      <TextField
        control={control}
        name="fee"
        label="The maker's fee"
        placeholder="None"
        hint="On top of the cost."
      />
    </Fold>
  );
}

interface SaveProps extends Pick<Props, "form" | "order"> {
  design: ItemDesign;
  /** The one that the design was changed from. */
  recipe: OpenRecipeFragment | null;
  isAsking: boolean;
}

/** A player asks the GM by saving the design, which then waits in the GM's inbox. */
function SaveRecipe({ form, order, design, recipe, isAsking }: SaveProps): ReactNode {
  const { campaignId, ownCharacters, isGm, canManage, actsFor } = useTable();
  const characterId = useWatch({ control: order.control, name: "characterId" });
  const maker = ownCharacters.find(({ id }) => id === characterId);
  if (!maker && !canManage) return null;
  // The GM's recipes belong to no character, but a hidden one's must stay as secret as it is.
  const authorId = isGm && !maker?.hidden ? null : maker?.id;
  const mayEdit = recipe && actsFor(recipe.author?.id);

  function open(payload: { recipe: OpenRecipeFragment | null }): void {
    if (!payload.recipe) return;
    const { id, designJson } = payload.recipe;
    form.reset(asKept({ ...form.getValues(), recipeId: id, design: designJson as ItemDesign }));
  }

  const common = {
    className: isAsking ? "primary" : undefined,
    title: `Save ${design.name}`,
    onDone: open,
  };
  return (
    <>
      {mayEdit && (
        <QuickAction
          {...common}
          label={isAsking ? "Ask the GM again" : "Update the recipe"}
          mutation={UpdateRecipeDocument}
          input={{ recipeId: recipe.id, design }}
        />
      )}
      <QuickAction
        {...common}
        {...(mayEdit && { className: undefined })}
        label={mayEdit ? "Save as a new recipe" : isAsking ? "Ask the GM" : "Save as a recipe"}
        mutation={CreateRecipeDocument}
        input={{ campaignId, design, authorId }}
      />
    </>
  );
}
