// Steps that the tests of the designers share.
import type { Locator, Page } from "playwright-core";
import { field } from "./app.js";

/** Fills a field that suggests names, and leaves it so that its list covers nothing. */
export async function type(page: Page, label: string, text: string) {
  await field(page, label).fill(text);
  await page.keyboard.press("Tab");
}

export const chooseMaker = (within: Page | Locator, name: string) =>
  within.getByRole("radio", { name }).check();
