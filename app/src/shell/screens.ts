import {
  Anvil,
  Coins,
  Hammer,
  Hourglass,
  House,
  Inbox,
  ScrollText,
  Settings,
  type LucideIcon,
  Scale,
  Skull,
  Store,
  Users,
} from "lucide-react";
import { type ComponentType, lazy } from "react";

export interface Screen {
  /** Below the campaign's address. The screen may route what follows it. */
  path: string;
  label: string;
  Icon: LucideIcon;
  Component: ComponentType;
  isGmOnly?: boolean;
}

/** In the order of the menu. Each one's script is fetched when it is first opened. */
export const SCREENS: Screen[] = [
  {
    path: "home",
    label: "Home",
    Icon: House,
    Component: lazy(() => import("../home/index.js")),
  },
  {
    path: "party",
    label: "Party",
    Icon: Users,
    Component: lazy(() => import("../party/index.js")),
  },
  {
    path: "crafting",
    label: "Craft",
    Icon: Anvil,
    Component: lazy(() => import("../crafting/index.js")),
  },
  {
    path: "projects",
    label: "Projects",
    Icon: Hammer,
    Component: lazy(() => import("../projects/index.js")),
  },
  {
    path: "inbox",
    label: "Inbox",
    Icon: Inbox,
    Component: lazy(() => import("../inbox/index.js")),
  },
  {
    path: "shops",
    label: "Shops",
    Icon: Store,
    Component: lazy(() => import("../shops/index.js")),
  },
  {
    path: "loot",
    label: "Loot",
    Icon: Coins,
    Component: lazy(() => import("../treasury/index.js")),
  },
  {
    path: "traps",
    label: "Traps",
    Icon: Skull,
    Component: lazy(() => import("../traps/index.js")),
  },
  {
    path: "time",
    label: "Pass time",
    Icon: Hourglass,
    Component: lazy(() => import("../time/index.js")),
    isGmOnly: true,
  },
  {
    path: "history",
    label: "History",
    Icon: ScrollText,
    Component: lazy(() => import("../history/index.js")),
  },
  {
    path: "rules",
    label: "House rules",
    Icon: Scale,
    Component: lazy(() => import("../rules/index.js")),
  },
  {
    path: "settings",
    label: "Table",
    Icon: Settings,
    Component: lazy(() => import("../settings/index.js")),
    isGmOnly: true,
  },
];
