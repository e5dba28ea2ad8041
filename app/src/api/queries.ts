import {
  keepPreviousData,
  type Query,
  QueryClient,
  skipToken,
  useInfiniteQuery,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import type { PageFragment } from "../generated/graphql.js";
import { codeOf, NoAnswer } from "./problems.js";
import { type Operation, request } from "./request.js";
import { session } from "./session.js";
import { isOutdated } from "./staleness.js";

const RECOVERY_MS = 2_000;
const RATE_LIMITED_MS = 10_000;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A table's server is often on a network with no internet, which browsers call offline.
      networkMode: "always",
      retry: false,
      refetchInterval: ({ state }) => retryDelay(state.error),
      placeholderData: keepPreviousData,
    },
    mutations: { networkMode: "always" },
  },
});

// A GM's secrets never stay in a player's cache.
session.subscribe(() => {
  queryClient.clear();
});

function retryDelay(error: unknown): number | false {
  if (error instanceof NoAnswer) return RECOVERY_MS;
  return codeOf(error) === "RATE_LIMITED" && RATE_LIMITED_MS;
}

/** Reads again, with every open page, what shows the kinds of thing that `changed`, or else everything. */
export async function refresh(changed?: readonly string[]): Promise<void> {
  const isDue = ({ queryKey }: Query): boolean =>
    !changed?.length || isOutdated(String(queryKey[0]), changed);
  // A read under way may be from before the change, so another follows it. Cancelling it would lose
  // a "Show more", and a slow read would never end while events kept coming.
  const underWay = queryClient.getQueryCache().findAll({ fetchStatus: "fetching" });
  await readAgain(isDue);
  await readAgain((query) => isDue(query) && underWay.includes(query));
}

function readAgain(isChosen: (query: Query) => boolean): Promise<void> {
  return queryClient.invalidateQueries(
    { predicate: (query) => !query.meta?.isKept && isChosen(query) },
    { cancelRefetch: false },
  );
}

interface Options {
  /** For what no event can change, such as the list of tools. It is read once. */
  isFixed?: boolean;
  /** For the preview of a file, which is too large to send again with each event. */
  isDryRun?: boolean;
  timeoutMs?: number;
}

/** Null variables ask nothing. While new variables load, `isPlaceholderData` marks the old answer. */
export function useApi<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables> | null,
  { isFixed, isDryRun, timeoutMs }: Options = {},
): UseQueryResult<Data> {
  return useQuery({
    queryKey: [operation.toString(), variables],
    queryFn: variables === null ? skipToken : () => request(operation, variables, { timeoutMs }),
    staleTime: isFixed ? Infinity : 0,
    ...(isDryRun && { gcTime: 0, refetchOnWindowFocus: false }),
    meta: { isKept: isFixed ?? isDryRun },
  });
}

export interface Connection<Node> {
  nodes: Node[];
  pageInfo: PageFragment;
  totalCount?: number;
}

export interface Pages<Node> {
  /** The nodes of every page read so far. */
  data: Node[] | undefined;
  totalCount: number | undefined;
  error: unknown;
  hasMore: boolean;
  showMore: () => void;
}

/** A connection, whose operation takes `$after` and selects `pageInfo { ...Page }`. */
export function usePages<Data, Variables extends { after?: string | null }, Node>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  connectionOf: (data: Data) => Connection<Node> | null | undefined,
): Pages<Node> {
  const query = useInfiniteQuery({
    queryKey: [operation.toString(), variables, "pages"],
    queryFn: async ({ pageParam }) =>
      connectionOf(await request(operation, { ...variables, after: pageParam })) ?? null,
    initialPageParam: null as string | null,
    getNextPageParam: (last) => (last?.pageInfo.hasNextPage ? last.pageInfo.endCursor : null),
  });
  return {
    data: query.data?.pages.flatMap((page) => page?.nodes ?? []),
    totalCount: query.data?.pages[0]?.totalCount,
    error: query.error,
    hasMore: query.hasNextPage,
    showMore: () => {
      // It cancels a refresh that is under way, which must then be made up for.
      const wasRefreshing = query.isRefetching;
      void query.fetchNextPage().then(() => (wasRefreshing ? query.refetch() : null));
    },
  };
}

/** Every node of a connection, for a picker, which has no way to show more. */
export function useAllPages<Data, Variables extends { after?: string | null }, Node>(
  ...args: Parameters<typeof usePages<Data, Variables, Node>>
): Node[] {
  const { data = [], hasMore, showMore } = usePages(...args);
  const readMore = useEffectEvent(showMore);
  useEffect(() => {
    if (hasMore) readMore();
  }, [hasMore, data.length]);
  return data;
}
