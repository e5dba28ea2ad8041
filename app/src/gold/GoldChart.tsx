import { lazy, type ReactNode, Suspense } from "react";
import { useApi } from "../api/queries.js";
import { BalanceHistoryDocument } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";

const BalanceArea = lazy(() => import("./BalanceArea.js"));

export function GoldChart({ purseId }: { purseId: string }): ReactNode {
  const query = useApi(BalanceHistoryDocument, { purseId });
  return (
    <Loaded query={query}>
      {({ purse }) => {
        const points = purse?.__typename === "Purse" ? purse.balanceHistory : [];
        if (points.length < 2) return <p className="hint">A chart starts with the second entry.</p>;
        return (
          <div className="chart">
            <Suspense>
              <BalanceArea points={points} />
            </Suspense>
          </div>
        );
      }}
    </Loaded>
  );
}
