import { Skull } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePages } from "../api/queries.js";
import { optionsOf } from "../forms/options.js";
import { TrapListDocument, TrapStatus } from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Choice } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { TrapCards } from "./TrapCard.js";

const SHELVES = [
  { value: "", label: "All in use" },
  ...optionsOf(Object.values(TrapStatus)),
  { value: "archived", label: "Archived" },
];

export function AllTraps(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const [shelf, setShelf] = useParam("show");
  const status = Object.values(TrapStatus).find((each) => each === shelf);
  const pages = usePages(
    TrapListDocument,
    { campaignId, status, archived: shelf === "archived" },
    (data) => data.campaign?.traps,
  );
  return (
    <>
      <div className="actions">
        <Choice label="Show" value={shelf} onChange={setShelf} options={SHELVES} />
      </div>
      <Paged
        pages={pages}
        empty={
          <Empty title={shelf ? "No such traps" : "No trap that you know of"} Icon={Skull}>
            <p>
              Take one from <Link to={pathTo("traps/library")}>the library</Link>, or{" "}
              <Link to={pathTo("traps/design")}>design your own</Link>.
            </p>
          </Empty>
        }
      >
        {(traps) => <TrapCards traps={traps} showsPlace />}
      </Paged>
    </>
  );
}
