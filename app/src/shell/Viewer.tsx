import { type ReactNode, useEffect } from "react";
import { useApi } from "../api/queries.js";
import { rememberToken, session } from "../api/session.js";
import { ViewerDocument } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { isAdmin, ViewerContext } from "../table.js";

/** Finds out whose token this is. */
export function Viewer({ children }: { children: ReactNode }): ReactNode {
  const query = useApi(ViewerDocument, {});
  const viewer = query.data?.viewer;
  // The admin token itself, if it was typed in, lasts only as long as the tab.
  const isDevice = session.get().token?.startsWith("fbd_") ?? false;
  const mayRemember = viewer ? isDevice || !isAdmin(viewer) : false;
  useEffect(() => {
    if (mayRemember) rememberToken();
  }, [mayRemember]);

  return (
    <Loaded query={query}>
      {(data) => <ViewerContext value={data.viewer}>{children}</ViewerContext>}
    </Loaded>
  );
}
