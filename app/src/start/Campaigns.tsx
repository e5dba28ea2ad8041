import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { campaignPath, useViewer } from "../table.js";

export default function Campaigns(): ReactNode {
  return <Navigate replace to={campaignPath(useViewer().campaign?.id ?? "sample")} />;
}
