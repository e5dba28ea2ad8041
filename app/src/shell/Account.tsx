import { Braces, LogOut, SunMoon } from "lucide-react";
import type { ReactNode } from "react";
import { API_URL } from "../api/request.js";
import { signOut } from "../api/session.js";
import { useViewer } from "../table.js";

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
  return (
    <div className="account">
      <p>Signed in as {useViewer().label}</p>
      <button onClick={switchTheme}>
        <SunMoon /> Light or dark
      </button>
      {/* GraphiQL finds the token in this tab's storage. */}
      <a href={API_URL.href}>
        <Braces /> GraphiQL
      </a>
      <button
        onClick={() => {
          signOut();
        }}
      >
        <LogOut /> Sign out
      </button>
    </div>
  );
}
