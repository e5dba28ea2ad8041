import { Braces, LogOut, Smartphone, SunMoon } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { API_URL } from "../api/root.js";
import { signOut } from "../api/session.js";
import { Button, OnceButton } from "../parts/Button.js";
import { Dialog } from "../parts/Dialog.js";
import { useViewer } from "../table.js";

const Invitation = lazy(async () => ({
  default: (await import("../settings/Invitation.js")).Invitation,
}));

const THEME_KEY = "forgebook:theme";
const { dataset } = document.documentElement;
dataset.theme = localStorage.getItem(THEME_KEY) ?? "";

function switchTheme(): void {
  const isSystemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = dataset.theme ? dataset.theme === "dark" : isSystemDark;
  dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem(THEME_KEY, dataset.theme);
}

export function Account(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <div className="account">
      <p>Signed in as {useViewer().label}</p>
      <button onClick={switchTheme}>
        <SunMoon /> Light or dark
      </button>
      <button
        onClick={() => {
          setAdding(true);
        }}
      >
        <Smartphone /> Add a device
      </button>
      <Suspense>
        {isAdding && (
          <Invitation
            onClose={() => {
              setAdding(false);
            }}
          />
        )}
      </Suspense>
      {/* GraphiQL finds the token in this tab's storage. */}
      <a href={API_URL.href}>
        <Braces /> GraphiQL
      </a>
      <SignOut />
    </div>
  );
}

function SignOut(): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const stay = (): void => {
    setAsking(false);
  };
  return (
    <>
      <OnceButton
        onClick={() => {
          setAsking(true);
        }}
      >
        <LogOut /> Sign out
      </OnceButton>
      {isAsking && (
        <Dialog title="Sign out?" onClose={stay}>
          <p>
            This device will need a new link to get back in, and anything half typed is dropped.
          </p>
          <div className="actions">
            <Button onClick={stay}>Stay</Button>
            <Button
              className="danger"
              onClick={() => {
                signOut();
              }}
            >
              Sign out
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
