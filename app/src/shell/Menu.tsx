import { Disclosure, DisclosureProvider } from "@ariakit/react";
import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, NavLink } from "react-router";
import { isLive } from "../api/live.js";
import { useStore } from "../api/store.js";
import { useWaiting } from "../inbox/waiting.js";
import { useTable } from "../table.js";
import { Account } from "./Account.js";
import type { Screen } from "./screens.js";

/** A rail on a laptop. On a phone, a bar of the first few screens that opens to show the rest. */
export function Menu({ screens }: { screens: Screen[] }): ReactNode {
  const { campaign, pathTo } = useTable();
  const live = useStore(isLive);
  const [isOpen, setOpen] = useState(false);
  const waiting = useWaiting()?.count ?? 0;

  return (
    <header className="rail no-print">
      <div className="rail-head">
        <Link className="brand" to="/">
          <span>Forgebook</span>
        </Link>
        <p className="campaign-name">{campaign.name}</p>
        <p className="today">
          {campaign.date ?? `Day ${campaign.day.toLocaleString("en")}`}
          <span className="live" data-live={live}>
            {live ? "Live" : "Offline"}
          </span>
        </p>
      </div>
      <div className="rail-body" data-open={isOpen}>
        <nav aria-label="Campaign">
          {screens.map(({ path, label, Icon }) => (
            <NavLink
              key={path}
              to={pathTo(path)}
              onClick={() => {
                setOpen(false);
              }}
            >
              <Icon />
              {label}
              {path === "inbox" && waiting > 0 && <span className="count">{waiting}</span>}
            </NavLink>
          ))}
          <DisclosureProvider open={isOpen} setOpen={setOpen}>
            <Disclosure className="more">
              <Ellipsis />
              More
              {waiting > 0 && !isOpen && (
                <span className="count" aria-hidden>
                  {waiting}
                </span>
              )}
            </Disclosure>
          </DisclosureProvider>
        </nav>
        <Account />
      </div>
    </header>
  );
}
