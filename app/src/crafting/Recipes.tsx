import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePages } from "../api/queries.js";
import { QuickAction } from "../forms/Action.js";
import { Problems } from "../forms/Problems.js";
import {
  ArchiveRecipeDocument,
  RecipeBookDocument,
  type RecipeCardFragment,
} from "../generated/graphql.js";
import { RarityBadge } from "../parts/Badge.js";
import { Button } from "../parts/Button.js";
import { Empty } from "../parts/Empty.js";
import { Choice } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { Markdown } from "../parts/Markdown.js";
import { useParam } from "../parts/useParam.js";
import { ApprovalBadge } from "../quotes/approval.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import { useOpenInDesigner } from "./draft.js";

const SHELVES = [
  { value: "", label: "In use" },
  { value: "archived", label: "Archived" },
];

export function Recipes(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const [shelf, setShelf] = useParam("show");
  const archived = shelf === "archived";
  const pages = usePages(
    RecipeBookDocument,
    { campaignId, archived },
    (data) => data.campaign?.recipes,
  );
  return (
    <>
      <div className="actions">
        <Choice label="Show" value={shelf} onChange={setShelf} options={SHELVES} />
      </div>
      <Paged
        pages={pages}
        empty={
          <Empty title={archived ? "No recipe is archived" : "No recipes yet"} Icon={BookOpen}>
            <p>
              <Link to={pathTo("crafting/design")}>Design an item</Link> and save it, and the whole
              table can make it again.
            </p>
          </Empty>
        }
      >
        {(recipes) => (
          <div className="grid top">
            {recipes.map((recipe) => (
              <Recipe key={recipe.id} recipe={recipe} />
            ))}
          </div>
        )}
      </Paged>
    </>
  );
}

function Recipe({ recipe }: { recipe: RecipeCardFragment }): ReactNode {
  const { id, name, quote, author, archived, designJson, reviewNote } = recipe;
  const { actsFor } = useTable();
  const open = useOpenInDesigner();
  return (
    <article className="card stack" aria-label={name}>
      <h2>{name}</h2>
      <div className="chips">
        {quote && <RarityBadge rarity={quote.tier.rarity} />}
        <ApprovalBadge approval={recipe.approval} />
        {author && <small>By {author.name}</small>}
      </div>
      {quote && (
        <p>
          <span className="gold">{quote.cost.text}</span> and {days(quote.days)}
        </p>
      )}
      {reviewNote && (
        <p className="notice">
          The GM: <q>{reviewNote}</q>
        </p>
      )}
      <Problems problems={recipe.problems} />
      {quote && (
        <details>
          <summary>The finished item</summary>
          <div className="handout">
            <Markdown text={quote.card} />
          </div>
        </details>
      )}
      <div className="actions">
        <Button
          onClick={() => {
            open({ designJson, recipeId: id });
          }}
        >
          Make or change it
        </Button>
        {actsFor(author?.id) && (
          <QuickAction
            className="quiet"
            label={archived ? "Bring back" : "Archive"}
            mutation={ArchiveRecipeDocument}
            input={{ recipeId: id, archived: !archived }}
          />
        )}
      </div>
    </article>
  );
}
