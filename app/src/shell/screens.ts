import { Anvil, type LucideIcon, Scale, Skull, Users } from "lucide-react";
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
    path: "traps",
    label: "Traps",
    Icon: Skull,
    Component: lazy(() => import("../traps/index.js")),
  },
  {
    path: "rules",
    label: "House rules",
    Icon: Scale,
    Component: lazy(() => import("../rules/index.js")),
  },
];
