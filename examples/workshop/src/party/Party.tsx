import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { type MemberFragment, PartyDocument, type PartyQuery } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { RarityBadge } from "../parts/RarityBadge.js";
import { useTable } from "../table.js";
import { inWords, signed } from "../words.js";

export function Party(): ReactNode {
  const { campaignId } = useTable();
  const query = useQuery(PartyDocument, { variables: { campaignId } });
  return (
    <Loaded query={query}>
      {({ campaign, tools }) => (
        <section className="stack">
          <header className="spread">
            <h2>The party</h2>
            <p>
              Treasury <strong className="gold">{campaign?.treasury.balance.text}</strong>
            </p>
          </header>
          {campaign?.characters.nodes.length === 0 && (
            <p className="empty">Nobody is here yet. Create or import a character in GraphiQL.</p>
          )}
          <div className="cards">
            {campaign?.characters.nodes.map((member) => (
              <Member key={member.id} member={member} tools={tools} />
            ))}
          </div>
        </section>
      )}
    </Loaded>
  );
}

function Member({
  member,
  tools,
}: {
  member: MemberFragment;
  tools: PartyQuery["tools"];
}): ReactNode {
  const { name, hidden, classes, purse, proficiencies, items } = member;
  return (
    <article className="card stack" aria-label={name}>
      <header>
        <div className="spread">
          <h3>{name}</h3>
          <strong className="gold">{purse.balance.text}</strong>
        </div>
        <small>
          {classes.map(({ name, level }) => `${name} ${level}`).join(" / ")}
          {hidden && " · hidden from players"}
        </small>
      </header>
      <ul className="tools">
        {proficiencies.map(({ tool, craftingBonus, tier, nextTier, bonusToNextTier }) => (
          <li key={tool}>
            <strong>{signed.format(craftingBonus)}</strong>
            <span>
              {tools.find((rule) => rule.tool === tool)?.name}
              {nextTier && (
                <small>
                  {bonusToNextTier} short of {inWords(nextTier.rarity).toLowerCase()}
                </small>
              )}
            </span>
            {tier && <RarityBadge rarity={tier.rarity} />}
          </li>
        ))}
      </ul>
      {proficiencies.length === 0 && <p className="hint">Proficient with no tool.</p>}
      {items.nodes.length > 0 && (
        <p className="hint">
          Carries {items.nodes.map(({ name }) => name).join(", ")}
          {items.pageInfo.hasNextPage && " and more"}
        </p>
      )}
    </article>
  );
}
