import { useQuery, useReactiveVar } from "@apollo/client/react";
import { Activity, type ReactNode, useSyncExternalStore } from "react";
import { isLive } from "./api/client.js";
import { EVENTS_SHOWN, useEvents } from "./api/useEvents.js";
import { type EventFragment, LatestEventsDocument } from "./generated/graphql.js";
import { ItemDesigner } from "./items/ItemDesigner.js";
import { Chronicle } from "./parts/Chronicle.js";
import { Loaded } from "./parts/Loaded.js";
import { Party } from "./party/Party.js";
import { Projects } from "./projects/Projects.js";
import { useTable } from "./table.js";
import { TrapDesigner } from "./traps/TrapDesigner.js";

const SCREENS = [
  { hash: "#party", label: "Party", Screen: Party, hasChronicle: true },
  { hash: "#items", label: "Items", Screen: ItemDesigner, hasChronicle: false },
  { hash: "#traps", label: "Traps", Screen: TrapDesigner, hasChronicle: false },
  { hash: "#projects", label: "Projects", Screen: Projects, hasChronicle: true },
] as const;

/** The cursor is read before any screen's data, so no change can fall between the two. */
export function Campaign(): ReactNode {
  const { campaignId } = useTable();
  const query = useQuery(LatestEventsDocument, {
    variables: { campaignId, first: EVENTS_SHOWN },
  });
  return (
    <Loaded query={query}>
      {({ campaign }) => <Screens initialEvents={campaign?.events.nodes ?? []} />}
    </Loaded>
  );
}

function Screens({ initialEvents }: { initialEvents: EventFragment[] }): ReactNode {
  const events = useEvents(useTable().campaignId, initialEvents);
  const live = useReactiveVar(isLive);
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const current = SCREENS.find((screen) => screen.hash === hash) ?? SCREENS[0];
  return (
    <>
      <nav>
        {SCREENS.map(({ hash, label }) => (
          <a key={hash} href={hash} aria-current={hash === current.hash && "page"}>
            {label}
          </a>
        ))}
        <span className="live" role="status" data-live={live}>
          {live ? "Live" : "Offline"}
        </span>
      </nav>
      <main className={current.hasChronicle ? "with-chronicle" : undefined}>
        {SCREENS.map(({ hash, Screen }) => (
          // A hidden screen keeps its draft, and asks nothing of the API.
          <Activity key={hash} mode={hash === current.hash ? "visible" : "hidden"}>
            <Screen />
          </Activity>
        ))}
        {current.hasChronicle && <Chronicle events={events} />}
      </main>
    </>
  );
}

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => {
    removeEventListener("hashchange", listener);
  };
}
