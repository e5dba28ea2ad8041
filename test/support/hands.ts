// The same steps by pointer or by keyboard. The keyboard gets to each control by Tab alone.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { field } from "./app.js";

interface Hand {
  press: (control: Locator) => Promise<unknown>;
  check: (control: Locator) => Promise<unknown>;
  fill: (control: Locator, text: string) => Promise<unknown>;
  choose: (control: Locator, label: string) => Promise<unknown>;
}

export const POINTER: Hand = {
  press: (control) => control.click(),
  check: (control) => control.check(),
  fill: (control, text) => control.fill(text),
  choose: (control, label) => control.selectOption({ label }),
};

const MAX_TABS = 150;

/** 0 if it has the focus, and otherwise whether it comes after (1) or before (-1) what does. */
function wayTo(control: any): number {
  const focused = control.ownerDocument.activeElement;
  if (focused === control) return 0;
  return focused.compareDocumentPosition(control) & control.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}

async function tabTo(control: Locator) {
  const { keyboard } = control.page();
  await expect.poll(() => control.isEnabled()).toBe(true);
  for (let tabs = 0; tabs < MAX_TABS; tabs++) {
    const way = await control.evaluate(wayTo);
    if (way === 0) return keyboard;
    await keyboard.press(way > 0 ? "Tab" : "Shift+Tab");
  }
  throw new Error(`Tab doesn't reach ${String(control)}.`);
}

export const KEYBOARD: Hand = {
  press: async (control) => (await tabTo(control)).press("Enter"),
  check: async (control) => (await tabTo(control)).press("Space"),
  async fill(control, text) {
    const keyboard = await tabTo(control);
    await keyboard.press("ControlOrMeta+A");
    await keyboard.type(text);
  },
  async choose(control, label) {
    await control.getByRole("option", { name: label, exact: true }).waitFor({ state: "attached" });
    await (await tabTo(control)).type(label.replace(/ ×.*/, ""));
  },
};

type Within = Page | Locator;

export function gesturesOf(hand: Hand) {
  const press = (within: Within, name: string) =>
    hand.press(within.getByRole("button", { name, exact: true }));
  return {
    press,
    goTo: (within: Within, name: string) =>
      hand.press(within.getByRole("link", { name, exact: true })),
    submit: async (page: Page, name: string) => {
      await press(page.getByRole("dialog"), name);
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    check: (within: Within, name: string) => hand.check(field(within, name)),
    fill: (within: Within, name: string, text: string) => hand.fill(field(within, name), text),
    choose: (within: Within, name: string, label: string) =>
      hand.choose(field(within, name), label),
  };
}
