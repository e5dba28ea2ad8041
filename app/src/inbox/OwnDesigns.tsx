import type { ReactNode } from "react";
import { Link } from "react-router";
import { useAllPages } from "../api/queries.js";
import { OwnRecipesDocument, OwnTrapsDocument } from "../generated/graphql.js";
import { Section } from "../parts/Page.js";
import { ApprovalBadge } from "../quotes/approval.js";
import { useTable } from "../table.js";

/** For a player: the designs that they asked the GM about, each with its answer. */
export function OwnDesigns(): ReactNode {
  const { campaignId, actsFor, pathTo } = useTable();
  const recipes = useAllPages(OwnRecipesDocument, { campaignId }, (data) => data.campaign?.recipes);
  const traps = useAllPages(OwnTrapsDocument, { campaignId }, (data) => data.campaign?.traps);
  const designs = [
    ...recipes.map((recipe) => ({ ...recipe, screen: "crafting/recipes" })),
    ...traps.map((trap) => ({ ...trap, screen: "traps/all" })),
  ].filter(({ author, approval }) => author && actsFor(author.id) && approval !== "NOT_NEEDED");
  if (designs.length === 0) return null;
  return (
    <Section title="Your designs">
      <ul className="rows">
        {designs.map(({ id, name, approval, reviewNote, screen }) => (
          <li key={id} className="line" aria-label={name}>
            <div>
              <Link to={pathTo(screen)}>{name}</Link>
              {reviewNote && (
                <p className="hint">
                  The GM: <q>{reviewNote}</q>
                </p>
              )}
            </div>
            <ApprovalBadge approval={approval} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
