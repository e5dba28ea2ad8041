import { useApolloClient } from "@apollo/client/react";
import { useEffect, useRef, useState } from "react";
import { auditTime, defer, mergeMap, repeat, tap } from "rxjs";
import { CampaignEventsDocument, type EventFragment } from "../generated/graphql.js";
import { refresh } from "./client.js";

export const EVENTS_SHOWN = 8;
const RECONNECT_MS = 2_000;
const BURST_MS = 100;

/**
 * A campaign's latest events, newest first, carrying on from `initial`. Each new one refreshes
 * the screen. After a lost connection it resumes from the last cursor, and so misses nothing.
 */
export function useEvents(campaignId: string, initial: EventFragment[]): EventFragment[] {
  const client = useApolloClient();
  const [events, setEvents] = useState(initial);
  const cursor = useRef(initial[0]?.cursor);

  useEffect(() => {
    const subscription = defer(() =>
      client.subscribe({
        query: CampaignEventsDocument,
        variables: { campaignId, after: cursor.current },
      }),
    )
      .pipe(
        // Apollo reports a failure as a last result with no data, and then completes.
        repeat({ delay: RECONNECT_MS }),
        mergeMap(({ data }) => (data ? [data.campaignEvents] : [])),
        tap((event) => {
          cursor.current = event.cursor;
          setEvents((earlier) => [event, ...earlier].slice(0, EVENTS_SHOWN));
        }),
        auditTime(BURST_MS),
      )
      .subscribe(() => void refresh(client));
    return () => {
      subscription.unsubscribe();
    };
  }, [client, campaignId]);

  return events;
}
