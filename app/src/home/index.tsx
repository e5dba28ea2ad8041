import { lazy, type ReactNode } from "react";
import { useTable } from "../table.js";
import "./home.css";

// Each role fetches only its own, which keeps the first screen small.
const PlayerHome = lazy(() => import("./PlayerHome.js"));
const TableHome = lazy(() => import("./TableHome.js"));

export default function Home(): ReactNode {
  const { isGm, ownCharacters } = useTable();
  return !isGm && ownCharacters.length > 0 ? <PlayerHome /> : <TableHome />;
}
