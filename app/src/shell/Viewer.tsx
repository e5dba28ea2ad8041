import { type ReactNode, useEffect } from "react";
import { useApi } from "../api/queries.js";
import { rememberToken } from "../api/session.js";
import { ViewerDocument } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { isAdmin, ViewerContext } from "../table.js";

/** Finds out whose token this is. */
export function Viewer({ children }: { children: ReactNode }): ReactNode {
  const query = useApi(ViewerDocument, {});
  const viewer = query.data?.viewer;
  // The admin token opens every campaign, so it lasts only as long as the tab.
  const mayRemember = viewer ? !isAdmin(viewer) : false;
  useEffect(() => {
    if (mayRemember) rememberToken();
  }, [mayRemember]);

  return (
    <Loaded query={query}>
      {(data) => <ViewerContext value={data.viewer}>{children}</ViewerContext>}
    </Loaded>
  );
}
