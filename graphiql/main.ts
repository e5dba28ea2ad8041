// GraphiQL as the browser runs it. src/server/graphiql.ts serves the page that loads this.
import { GraphiQL } from "graphiql";
import "graphiql/style.css";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { createFetcher } from "./fetcher.js";
import "./layout.css";
import { storageWithTour } from "./storage.js";
import { TokenStatus } from "./token.js";

const tour = JSON.parse(document.getElementById("tour")?.textContent ?? "[]") as string[];
const container = document.body.appendChild(document.createElement("div"));
container.style.height = "100dvh";

createRoot(container).render(
  createElement(
    GraphiQL,
    {
      fetcher: createFetcher(new URL(location.pathname, location.origin).href),
      storage: storageWithTour(tour),
      shouldPersistHeaders: false,
      defaultQuery: "",
      // Folded away, a token typed under Headers stays off a shared screen.
      defaultEditorToolsVisibility: false,
    },
    createElement(GraphiQL.Logo, null, createElement("a", { href: "./" }, "Forgebook")),
    createElement(GraphiQL.Footer, null, createElement(TokenStatus)),
  ),
);
