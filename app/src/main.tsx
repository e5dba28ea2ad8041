// First, as other modules read the storage while they load.
import "./storage-check.js";
import "@fontsource-variable/fraunces";
import "@fontsource-variable/source-sans-3";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/cards.css";
import "./styles/text.css";
import "./styles/status.css";
import "./styles/overlays.css";
import "./styles/forms.css";
import "./styles/shell.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { restoreSession } from "./api/session.js";
import { App } from "./App.js";
import { ignoreDoubleTaps } from "./parts/double-taps.js";

ignoreDoubleTaps();

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root.");
void restoreSession().then(() => {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
