import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { LONG_TIMEOUT_MS } from "../api/request.js";
import { Action } from "../forms/Action.js";
import { Checkbox } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { Problems } from "../forms/Problems.js";
import { usePreview } from "../forms/usePreview.js";
import { UndoEventDocument, UndoScopeDocument } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { Outcomes } from "../parts/Outcomes.js";
import { counted, days } from "../words.js";

const DEFAULTS = { cascade: false, memo: NO_TEXT };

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
      hasPreview={false}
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

/** All that would be undone, and what that comes to. It is shown before the GM agrees to the rest. */
function Scope(props: { eventId: string; control: Control<typeof DEFAULTS> }): ReactNode {
  const { eventId, control } = props;
  const query = useApi(UndoScopeDocument, { id: eventId });
  const { outcomes, problems } = usePreview([{ undoEvent: { eventId, cascade: true } }]);
  return (
    <Loaded query={query}>
      {({ event }) => {
        const others = event?.batch.filter(({ id }) => id !== eventId) ?? [];
        const blockers = event?.undoBlockers ?? [];
        const rewound = event?.undoRewindsDays ?? 0;
        return (
          <>
            {rewound > 0 && <p className="notice warn">The calendar goes back {days(rewound)}.</p>}
            <Events heading="What was done with it goes too:" events={others} />
            <Events heading="These came later, and build on it:" events={blockers} />
            <Outcomes outcomes={outcomes} />
            <Problems problems={problems} />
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
  return (
    <div>
      <p>{heading}</p>
      <ul className="bullets hint scrolls" aria-label={heading} tabIndex={0}>
        {events.map(({ id, summary }) => (
          <li key={id}>{summary}</li>
        ))}
      </ul>
    </div>
  );
}
