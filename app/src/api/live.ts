import { createClient } from "graphql-ws";
import { useEffect, useRef } from "react";
import { useThrottledCallback } from "use-debounce";
import {
  CampaignEventsDocument,
  type CampaignEventsSubscription,
  ViewChangesDocument,
  type ViewChangesSubscription,
} from "../generated/graphql.js";
import { refresh } from "./queries.js";
import { authorization } from "./request.js";
import { API_URL } from "./root.js";
import { createStore } from "./store.js";

const RECONNECT_MS = 2_000;
const BURST_MS = 250;
const PING_MS = 5_000;
const EVERYTHING = ["Campaign"];

export const isLive = createStore(false);
/** Rises with each change to the campaign. A refusal from an earlier revision may no longer hold. */
export const revision = createStore(0);

/** Refreshes the screen whenever the campaign changes after `firstCursor`. */
export function useLiveRefresh(campaignId: string, firstCursor: string | null): void {
  const cursor = useRef(firstCursor);
  const unread = useRef<string[]>([]);
  const refreshSoon = useThrottledCallback(() => void refresh(unread.current.splice(0)), BURST_MS);

  useEffect(() => {
    const socket = openSocket();
    let isMounted = true;

    function readAgain(kinds = EVERYTHING): void {
      unread.current.push(...kinds);
      refreshSoon();
    }

    function changed(kinds?: string[]): void {
      revision.set(revision.get() + 1);
      // An event that changed no row, such as a new seat's, may still show anywhere.
      readAgain(kinds?.length ? kinds : EVERYTHING);
    }

    async function followEvents(): Promise<void> {
      const events = socket.iterate<CampaignEventsSubscription>({
        query: CampaignEventsDocument.toString(),
        variables: { campaignId, after: cursor.current },
      });
      for await (const { data } of events) {
        cursor.current = data?.campaignEvents.cursor ?? cursor.current;
        changed(data?.campaignEvents.changed);
      }
    }

    /** Tells of what no event may: a character hidden, a secret gift, a token reassigned. */
    async function followView(): Promise<void> {
      const notices = socket.iterate<ViewChangesSubscription>({
        query: ViewChangesDocument.toString(),
        variables: { campaignId },
      });
      for await (const { data } of notices) if (data) changed();
    }

    async function keep(follow: () => Promise<void>): Promise<void> {
      while (isMounted) {
        // Whatever ended it, a query finds out: a revoked token, a deleted campaign, an outage.
        await follow().catch(() => null);
        readAgain();
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      }
    }

    void keep(followEvents);
    void keep(followView);
    return () => {
      isMounted = false;
      void Promise.resolve(socket.dispose()).catch(() => null);
    };
  }, [campaignId, refreshSoon]);
}

/** A socket that gives up on a server that hangs, as it would on one that stops. */
function openSocket(): ReturnType<typeof createClient> {
  let deadline: number | undefined;
  const socket = createClient({
    url: API_URL.href.replace(/^http/, "ws"),
    connectionParams: authorization,
    retryAttempts: 0,
    keepAlive: PING_MS,
    connectionAckWaitTimeout: PING_MS,
    on: {
      connected: () => {
        isLive.set(true);
      },
      closed: () => {
        isLive.set(false);
        clearTimeout(deadline);
      },
      ping: (wasReceived) => {
        if (wasReceived) return;
        deadline = window.setTimeout(() => {
          socket.terminate();
        }, PING_MS);
      },
      pong: (wasReceived) => {
        if (wasReceived) clearTimeout(deadline);
      },
    },
  });
  return socket;
}
