import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, type ReactNode } from "react";
import { BrowserRouter, Route, Routes } from "react-router";
import { Toaster } from "sonner";
import { queryClient } from "./api/queries.js";
import { ROOT } from "./api/root.js";
import { invitation, session } from "./api/session.js";
import { useStore } from "./api/store.js";
import { Campaign } from "./shell/Campaign.js";
import { ScreenBoundary } from "./shell/ScreenBoundary.js";
import { SignIn, TakeSeat } from "./shell/SignIn.js";
import { Viewer } from "./shell/Viewer.js";

const Campaigns = lazy(() => import("./start/Campaigns.js"));

export function App(): ReactNode {
  const current = useStore(session);
  const code = useStore(invitation);
  if (code !== null) return <TakeSeat key={code} code={code} />;
  if (current.token === null) return <SignIn reason={current.reason} />;
  return (
    <QueryClientProvider key={current.token} client={queryClient}>
      {/* Without transitions, a control whose value is in the URL answers at once. */}
      <BrowserRouter basename={ROOT.pathname} useTransitions={false}>
        <Viewer>
          <ScreenBoundary>
            <Routes>
              <Route index element={<Campaigns />} />
              <Route path="table/:campaignId/*" element={<Campaign />} />
              <Route path="*" element={<Campaigns />} />
            </Routes>
          </ScreenBoundary>
        </Viewer>
      </BrowserRouter>
      <Toaster position="top-center" toastOptions={{ className: "toast", unstyled: true }} />
    </QueryClientProvider>
  );
}
