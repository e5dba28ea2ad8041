import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePages } from "../api/queries.js";
import { QuickAction } from "../forms/Action.js";
import { named } from "../forms/options.js";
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
import { OutlookNote } from "../quotes/Outlook.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import { useOpenInDesigner } from "./draft.js";

const SHELVES = [
  { value: "", label: "In use" },
  { value: "archived", label: "Archived" },
];

export function Recipes(): ReactNode {
  const { campaignId, ownCharacters, pathTo } = useTable();
  const [shelf, setShelf] = useParam("show");
  const archived = shelf === "archived";
  const [makerId, setMakerId] = useParam("who", ownCharacters[0]?.id);
  const pages = usePages(
    RecipeBookDocument,
    { campaignId, archived, makerId, hasMaker: makerId !== "" && !archived },
    (data) => data.campaign?.recipes,
  );
  return (
    <>
      <div className="actions">
        <Choice label="Show" value={shelf} onChange={setShelf} options={SHELVES} />
        {ownCharacters.length > 1 && !archived && (
          <Choice
            label="Made by"
            value={makerId}
            onChange={setMakerId}
            options={named(ownCharacters)}
          />
        )}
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
              <Recipe key={recipe.id} recipe={recipe} makerId={makerId} />
            ))}
          </div>
        )}
      </Paged>
    </>
  );
}

function Recipe({ recipe, makerId }: { recipe: RecipeCardFragment; makerId: string }): ReactNode {
  const { id, name, quote, author, archived, designJson, reviewNote } = recipe;
  const { ownCharacters, actsFor } = useTable();
  const maker = ownCharacters.find((each) => each.id === makerId);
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
      {quote?.forecast && <OutlookNote {...quote.forecast} />}
      {quote?.forecast === null && maker && (
        <p className="hint">{maker.name} can't make it yet. Open it to see why.</p>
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
            open({ designJson, recipeId: id, characterId: quote?.forecast ? makerId : undefined });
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
