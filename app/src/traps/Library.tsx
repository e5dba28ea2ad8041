import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { optionsOf } from "../forms/options.js";
import { useSettled } from "../forms/useSettled.js";
import {
  PublishedTrapsDocument,
  type PublishedTrapFragment,
  TrapKind,
} from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { Button } from "../parts/Button.js";
import { Empty } from "../parts/Empty.js";
import { Choice, Filter } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import { useOpenInDesigner } from "./draft.js";
import { StatBlock } from "./edition.js";

export function Library(): ReactNode {
  const { campaignId } = useTable();
  const [name, setName] = useParam("name");
  const [rating, setRating] = useParam("cr");
  const [kind, setKind] = useParam("kind");
  const [filter] = useSettled({
    name,
    challengeRating: rating ? Math.round(Number(rating)) : null,
    kind: Object.values(TrapKind).find((each) => each === kind),
  });
  const pages = usePages(
    PublishedTrapsDocument,
    { campaignId, filter },
    (data) => data.publishedTraps,
  );
  return (
    <>
      <div className="fields">
        <Filter
          label="Search the 3.5 SRD's traps"
          hint="Pit, dart, fireball…"
          value={name}
          onChange={setName}
        />
        <Filter label="Printed CR" hint="Any" type="number" value={rating} onChange={setRating} />
        <Choice
          label="Kind"
          value={kind}
          onChange={setKind}
          options={[{ value: "", label: "Any" }, ...optionsOf(Object.values(TrapKind))]}
        />
      </div>
      <Paged
        pages={pages}
        empty={
          <Empty title="No published trap matches" Icon={BookOpen}>
            <p>Try fewer words, or another rating.</p>
          </Empty>
        }
      >
        {(traps) => (
          <div className="grid">
            {traps.map((trap, index) => (
              <PublishedTrap key={index} {...trap} />
            ))}
          </div>
        )}
      </Paged>
    </>
  );
}

function PublishedTrap(trap: PublishedTrapFragment): ReactNode {
  const { name, designJson, printedChallengeRating, printedCost, note, quote } = trap;
  const open = useOpenInDesigner();
  return (
    <article className="card stack trap" aria-label={name}>
      <div className="spread">
        <h2>{name}</h2>
        <Badge>CR {quote.challengeRating}</Badge>
      </div>
      <StatBlock quote={quote} />
      <p className="hint">
        Printed as CR {printedChallengeRating} for {printedCost.text}. {note}
      </p>
      <div className="spread">
        <span>
          <span className="gold">{quote.upfrontCost.text}</span> and {days(quote.days)}
        </span>
        <Button
          onClick={() => {
            open({ designJson });
          }}
        >
          Use this design
        </Button>
      </div>
    </article>
  );
}
