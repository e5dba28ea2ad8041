import type { ReactNode } from "react";
import { Page } from "../parts/Page.js";

export default function Screen(): ReactNode {
  return <Page title="Traps" />;
}
