import { Pencil, Search } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { TextField } from "../forms/fields.js";
import { useSettled } from "../forms/useSettled.js";
import {
  AmendEventDocument,
  type EventSummaryFragment,
  HistoryDocument,
} from "../generated/graphql.js";
import { GoldChart } from "../gold/GoldChart.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Page, Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { Filters, useHistoryFilter } from "./Filters.js";
import { EventSummary } from "./EventSummary.js";
import { Undo } from "./Undo.js";

export default function History(): ReactNode {
  const { campaignId, owners, party, canManage } = useTable();
  const [chosen] = useSettled(useHistoryFilter());
  const pages = usePages(
    HistoryDocument,
    { campaignId, ...chosen },
    (data) => data.campaign?.events,
  );
  const owner = owners.find(({ id }) => id === chosen.filter.characterId) ?? party;
  return (
    <Page title="History" lead="Every change, and who made it. Nothing is ever erased.">
      <Filters />
      <div className="columns">
        <Section title="Events">
          <Paged
            pages={pages}
            empty={
              <Empty title="No event matches" Icon={Search}>
                <p>Try fewer words, or clear a filter.</p>
              </Empty>
            }
          >
            {(events) => (
              <ol className="rows">
                {events.map((event) => (
                  <li key={event.id} className="line">
                    <EventSummary event={event} />
                    {canManage && (
                      <div className="row-actions">
                        {event.undoable && <Undo event={event} />}
                        <Amend event={event} />
                      </div>
                    )}
                  </li>
                ))}
              </ol>
            )}
          </Paged>
        </Section>
        <Section
          title={`${owner.name}'s gold`}
          lead={owner === party && "Choose a character above to see theirs."}
          actions={<span className="gold">{owner.purse.balance.text}</span>}
        >
          <GoldChart purseId={owner.purse.id} />
        </Section>
      </div>
    </Page>
  );
}

function Amend({ event }: { event: EventSummaryFragment }): ReactNode {
  return (
    <Action
      id={`amend-${event.id}`}
      label="Note"
      title="Correct the note or the date"
      submit="Save"
      Icon={Pencil}
      className="small quiet"
      mutation={AmendEventDocument}
      defaults={{ newMemo: event.memo, newGameDate: event.gameDate }}
      hasPreview={false}
      toInput={(_, changed) => ({ ...changed, eventId: event.id })}
    >
      {(control) => (
        <>
          <p className="notice">{event.summary}</p>
          <TextField control={control} name="newMemo" label="Note" rows={2} />
          <TextField control={control} name="newGameDate" label="Date in the game" />
        </>
      )}
    </Action>
  );
}
