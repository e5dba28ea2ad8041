import { Handshake } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePages } from "../api/queries.js";
import { named } from "../forms/options.js";
import { CommissionsDocument, type OrderedItemFragment } from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Choice } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { days, inWords } from "../words.js";

/** What a purse has ordered from someone else, who may be a character that the buyer can't see. */
export function Commissions(): ReactNode {
  const { campaignId, characters, ownCharacters, pathTo, isGm } = useTable();
  const buyers = named([...characters, { id: campaignId, name: "The treasury" }]);
  const [ownerId, setOwnerId] = useParam("buyer", ownCharacters[0]?.id ?? campaignId);
  const pages = usePages(
    CommissionsDocument,
    { ownerId },
    ({ character, campaign }) => (character ?? campaign)?.purse.commissions,
  );
  return (
    <>
      <div className="actions">
        <Choice label="Ordered by" value={ownerId} onChange={setOwnerId} options={buyers} />
      </div>
      <Paged
        pages={pages}
        empty={
          <Empty title="Nothing is on order" Icon={Handshake}>
            {isGm ? (
              <p>
                <Link to={pathTo("crafting/design")}>Design the item</Link>, choose who pays, and
                open “Make it for someone else”.
              </p>
            ) : (
              <p>Ask the GM to order an item from a smith in town, and follow the work here.</p>
            )}
          </Empty>
        }
      >
        {(commissions) => (
          <div className="grid">
            {commissions.map((commission, index) => (
              <Commission key={index} {...commission} />
            ))}
          </div>
        )}
      </Paged>
    </>
  );
}

function Commission(commission: OrderedItemFragment): ReactNode {
  const { name, status, daysDone, daysRequired, paid, fee, project, recipient } = commission;
  return (
    <article className="card stack" aria-label={name}>
      <div className="spread">
        <h2>{name}</h2>
        <Badge tone={status === "COMPLETED" ? "good" : undefined}>{inWords(status)}</Badge>
      </div>
      <progress aria-label="Progress" value={daysDone} max={daysRequired} />
      <p>
        {daysDone} of {days(daysRequired)}
        {project && `, by ${project.crafter.name}`}
        {recipient && `, for ${recipient.character?.name ?? "the party's stash"}`}
      </p>
      <p className="hint">
        Paid {paid.text}
        {fee.cp > 0 && `, and a fee of ${fee.text}`}.
      </p>
    </article>
  );
}
