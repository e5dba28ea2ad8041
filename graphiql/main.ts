// GraphiQL as the browser runs it. src/server/graphiql.ts serves the page that loads this.
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import "graphiql/style.css";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const TOKEN_KEY = "forgebook:token";

/** Moves the link's token out of the address bar, to where it lasts as long as the browser tab. */
function takeToken(): string | null {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked) {
    sessionStorage.setItem(TOKEN_KEY, linked);
    history.replaceState(null, "", location.pathname);
  }
  return sessionStorage.getItem(TOKEN_KEY);
}

const token = takeToken();
const url = new URL(location.pathname, location.origin).href;
const tour = JSON.parse(document.getElementById("tour")?.textContent ?? "[]") as string[];
const container = document.body.appendChild(document.createElement("div"));
container.style.height = "100dvh";

createRoot(container).render(
  createElement(
    GraphiQL,
    {
      fetcher: createGraphiQLFetcher({
        url,
        subscriptionUrl: url.replace(/^http/, "ws"),
        enableIncrementalDelivery: false,
      }),
      defaultTabs: tour.map((query) => ({ query })),
      defaultQuery: "",
      // Folded away, the token stays off a shared screen.
      defaultEditorToolsVisibility: false,
      defaultHeaders: JSON.stringify({ authorization: token ? `Bearer ${token}` : "" }, null, 2),
    },
    createElement(GraphiQL.Logo, null, "Forgebook"),
  ),
);
