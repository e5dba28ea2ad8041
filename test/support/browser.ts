import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? candidates.find((file) => existsSync(file));
  if (!found) throw new Error("Browser tests need Chromium on PATH, or in CHROMIUM_PATH.");
  return found;
}

/** A page in a new headless Chromium, with what it requests and its errors, until the test ends. */
export async function openPage(viewport = { width: 1400, height: 900 }) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport });
  onTestFinished(async ({ task }) => {
    // A time-out says only what was missing, and not what was there.
    if (task.result?.state === "fail")
      console.error(
        await page.locator("body, main, [role=dialog]").last().ariaSnapshot().catch(String),
      );
    await browser.close();
  });

  page.setDefaultTimeout(30_000);
  const requested: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  page.on("websocket", (socket) => requested.push(socket.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, requested, errors };
}
