import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type Pages, useApi } from "../api/queries.js";
import { request } from "../api/request.js";
import {
  FoundryThingDocument,
  ThingCardDocument,
  type ThingFragment,
} from "../generated/graphql.js";
import { Badge, RarityBadge } from "../parts/Badge.js";
import { Button } from "../parts/Button.js";
import { Download } from "../parts/Download.js";
import { Paged } from "../parts/Loaded.js";
import { Markdown } from "../parts/Markdown.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { GmNotes, SecretActions, SecretBadges } from "./Secrets.js";
import { Take } from "./Take.js";
import { ThingActions } from "./ThingActions.js";
import { UseThing } from "./UseThing.js";

interface Props {
  pages: Pages<ThingFragment>;
  empty: ReactNode;
  showsOwner?: boolean;
}

export function ThingList({ pages, empty, showsOwner }: Props): ReactNode {
  return (
    <Paged pages={pages} empty={empty}>
      {(things) => (
        <ul className="rows">
          {things.map((thing) => (
            <Thing key={thing.id} thing={thing} showsOwner={showsOwner} />
          ))}
        </ul>
      )}
    </Paged>
  );
}

function Thing({ thing, showsOwner }: { thing: ThingFragment; showsOwner?: boolean }): ReactNode {
  const { handles, owners } = useTable();
  const [openId, setOpenId] = useParam("thing");
  const { id, name, quantity, rarity, value } = thing;
  const isOpen = openId === id;
  const isMine = handles(thing.ownerId) && !thing.beingUpgraded;
  const owner = owners.find((each) => each.id === thing.ownerId);
  const facts = [
    showsOwner && owner?.name,
    value && `${value.text}${quantity > 1 ? " each" : ""}`,
    thing.notes,
  ];

  return (
    <li className="stack" aria-label={name}>
      <div className="line">
        <div>
          <Button
            className="expander"
            aria-expanded={isOpen}
            onClick={() => {
              setOpenId(isOpen ? null : id);
            }}
          >
            <ChevronRight />
            {name}
            {quantity > 1 && ` × ${quantity.toLocaleString("en")}`}
          </Button>
          <div className="chips indented">
            {rarity && rarity !== "MUNDANE" && <RarityBadge rarity={rarity} />}
            {thing.attuned && <Badge tone="secret">Attuned</Badge>}
            <SecretBadges thing={thing} />
            {thing.beingUpgraded && <Badge tone="warn">Being upgraded</Badge>}
            {thing.uses.map(({ spell, max, remaining }) => (
              <Badge key={spell} tone={remaining === 0 ? "bad" : "warn"}>
                {spell ?? "Charges"}: {remaining} of {max}
              </Badge>
            ))}
            <small>{facts.filter(Boolean).join(" · ")}</small>
          </div>
          <GmNotes thing={thing} />
        </div>
        {isMine && owner && (thing.uses.length > 0 || quantity > 1 || isOpen) && (
          <UseThing thing={thing} />
        )}
        {!thing.beingUpgraded && <Take thing={thing} />}
      </div>
      {isOpen && <Details thing={thing} isMine={isMine} />}
    </li>
  );
}

function Details({ thing, isMine }: { thing: ThingFragment; isMine: boolean }): ReactNode {
  const { id, name } = thing;
  const { canManage, pathTo } = useTable();
  const card = useApi(ThingCardDocument, { id }).data?.item?.card;

  async function forFoundry(): Promise<Blob> {
    const { item } = await request(FoundryThingDocument, { id });
    return new Blob([JSON.stringify(item?.foundryItem, null, 2)], { type: "application/json" });
  }

  return (
    <div className="well stack">
      <div className="actions">
        {isMine && <ThingActions thing={thing} />}
        {canManage && <SecretActions thing={thing} />}
        <Download
          label="For Foundry"
          className="small"
          fileName={`${name}.json`}
          from={forFoundry}
        />
        <Link className="button small quiet" to={pathTo(`history?item=${id}`)}>
          Its history
        </Link>
      </div>
      {card && <Markdown text={card} />}
    </div>
  );
}
