import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, Navigate, Route, Routes, useLocation, useParams } from "react-router";
import { useLiveRefresh } from "../api/live.js";
import { request } from "../api/request.js";
import { TableDocument, type TableQuery, type TableQueryVariables } from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Loaded, Loading } from "../parts/Loaded.js";
import { TableContext, tableOf, useTable } from "../table.js";
import { useLostAnswers } from "./lost-answers.js";
import { Menu } from "./Menu.js";
import { Notices } from "./Notices.js";
import { ScreenBoundary } from "./ScreenBoundary.js";
import { SCREENS } from "./screens.js";

export function Campaign(): ReactNode {
  const { campaignId = "" } = useParams();
  return <OpenCampaign key={campaignId} campaignId={campaignId} />;
}

function OpenCampaign({ campaignId }: { campaignId: string }): ReactNode {
  const variables = { campaignId };
  const query = useQuery({ queryKey: ["table", variables], queryFn: () => readTable(variables) });
  return (
    <Loaded query={query}>
      {({ campaign }) =>
        campaign ? (
          <TableContext value={tableOf(campaign)}>
            <Frame />
          </TableContext>
        ) : (
          <main className="lobby">
            <Empty title="This campaign isn't here">
              <p>It has been deleted, or your link is for another one.</p>
              <Link className="button" to="/">
                Go to the start
              </Link>
            </Empty>
          </main>
        )
      }
    </Loaded>
  );
}

/** With every page of the characters, as any of them may be the viewer's or be named on a screen. */
async function readTable(variables: TableQueryVariables): Promise<TableQuery> {
  const table = await request(TableDocument, variables);
  const characters = table.campaign?.characters;
  if (characters?.pageInfo.hasNextPage) {
    const rest = await readTable({ ...variables, after: characters.pageInfo.endCursor });
    characters.nodes.push(...(rest.campaign?.characters.nodes ?? []));
  }
  return table;
}

function Frame(): ReactNode {
  const { campaign, isGm, ownCharacters, canPlay, pathTo } = useTable();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const screens = SCREENS.filter(({ isGmOnly }) => isGm || !isGmOnly);
  const fates = useLostAnswers(campaign.id);
  // Whoever has yet to add a character starts where that is done.
  const isNew = canPlay && ownCharacters.length === 0;

  // The cursor was read before any screen's data, so no change can fall between the two.
  useLiveRefresh(campaign.id, campaign.events.pageInfo.endCursor);
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <div className="frame">
      <Menu screens={screens} />
      <main ref={main} tabIndex={-1}>
        <Notices isArchived={campaign.archived} fates={fates} />
        <ScreenBoundary key={pathname}>
          {fates === null ? (
            <Loading />
          ) : (
            <Routes>
              {screens.map(({ path, Component }) => (
                <Route key={path} path={`${path}/*`} element={<Component />} />
              ))}
              <Route
                path="*"
                element={<Navigate replace to={pathTo(isNew ? "party" : "home")} />}
              />
            </Routes>
          )}
        </ScreenBoundary>
      </main>
    </div>
  );
}
