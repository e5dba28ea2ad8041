import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { LONG_TIMEOUT_MS } from "../api/request.js";
import { Action } from "../forms/Action.js";
import { Checkbox } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { UndoEventDocument, UndoScopeDocument } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { Notes } from "../parts/Notes.js";
import { counted } from "../words.js";

const DEFAULTS = { cascade: false, memo: NO_TEXT };
const LISTED = 10;

interface Summarised {
  id: string;
  summary: string;
}

export function Undo({ event, onDone }: { event: Summarised; onDone?: () => void }): ReactNode {
  return (
    <Action
      id={`undo-${event.id}`}
      label="Undo"
      title="Undo this?"
      Icon={Undo2}
      className="small quiet"
      isDangerous
      mutation={UndoEventDocument}
      timeoutMs={LONG_TIMEOUT_MS}
      defaults={DEFAULTS}
      toInput={(values) => ({ ...values, eventId: event.id })}
      onDone={onDone}
    >
      {(control) => (
        <>
          <p className="notice">{event.summary}</p>
          <Scope eventId={event.id} control={control} />
          <MemoField control={control} />
        </>
      )}
    </Action>
  );
}

/** What else would be undone. */
function Scope({
  eventId,
  control,
}: {
  eventId: string;
  control: Control<typeof DEFAULTS>;
}): ReactNode {
  const query = useApi(UndoScopeDocument, { id: eventId });
  return (
    <Loaded query={query}>
      {({ event }) => {
        const others = event?.batch.filter(({ id }) => id !== eventId) ?? [];
        const blockers = event?.undoBlockers ?? [];
        return (
          <>
            <Events heading="What was done with it goes too:" events={others} />
            <Events heading="These came later, and build on it:" events={blockers} />
            {blockers.length > 0 && (
              <Checkbox
                control={control}
                name="cascade"
                label={`Undo ${counted(blockers.length, "later event")} too`}
                required
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Events({ heading, events }: { heading: string; events: Summarised[] }): ReactNode {
  if (events.length === 0) return null;
  const rest = events.length > LISTED ? [`And ${events.length - LISTED} more.`] : [];
  return (
    <div>
      <p>{heading}</p>
      <Notes notes={[...events.slice(0, LISTED).map(({ summary }) => summary), ...rest]} />
    </div>
  );
}
