import { expect, it } from "vitest";
import {
  expectAccessible,
  loseAnswer,
  PHONE,
  region,
  row,
  shows,
  startTable,
} from "../support/app.js";
import { gesturesOf, KEYBOARD, POINTER } from "../support/hands.js";

it.each([
  { by: "pointer", colorScheme: "light", hand: POINTER },
  { by: "keyboard", colorScheme: "dark", hand: KEYBOARD },
] as const)(
  "takes a GM and two players through an evening by $by, losing an answer at each step",
  async ({ colorScheme, hand }) => {
    const { press, goTo, submit, fill, check, choose } = gesturesOf(hand);
    const { admin, open, invite } = await startTable();
    await admin.must("giveItem", { itemId: "sample_rubies", toOwnerId: "sample_smith" });
    const { page: gm } = await open("table/sample/");
    const { page: weaver } = await open("", (await invite("sample_weaver")).token, PHONE);
    const { page: smith } = await open("", (await invite("sample_smith")).token, PHONE);
    for (const page of [gm, weaver, smith]) await page.emulateMedia({ colorScheme });
    await shows(region(gm, "The party's wealth"), "gp");
    await shows(region(gm, "Waiting for you"), "Nobody");

    // The GM opens a shop, and the Weaver buys two daggers there.
    await goTo(gm, "Shops");
    await press(gm, "Add a shop");
    await fill(gm, "Name", "The Gilded Anvil");
    await check(gm, "Weapon");
    await loseAnswer(gm, "SaveShop");
    await submit(gm, "Add a shop");
    await press(gm, "Open it");
    await goTo(weaver, "The Gilded Anvil");
    await fill(weaver, "Find", "dagger");
    await press(row(region(weaver, "For sale"), "Dagger"), "Buy");
    await fill(weaver, "How many", "2");
    await shows(weaver.getByRole("dialog"), "-4 gp");
    await loseAnswer(weaver, "BuyFromShop");
    await submit(weaver, "Buy");

    // The Smith has found a buyer for a ruby, which takes the GM's word.
    await press(row(smith, "Ruby"), "Ruby × 3");
    await press(row(smith, "Ruby"), "Sell");
    await fill(smith, "Price for the lot", "120 gp");
    await fill(smith, "How many", "1");
    await loseAnswer(smith, "ProposeToGm");
    await submit(smith, "Ask the GM");
    await shows(smith.getByRole("main"), "You are waiting for 1 answer");
    await goTo(gm, "Home");
    await shows(region(gm, "Waiting for you"), "Ruby");
    await goTo(gm, "Answer it");
    await shows(region(gm, "Waiting for you"), "+120 gp");
    await loseAnswer(gm, "AnswerProposal");
    await press(gm, "Accept");
    await shows(row(smith, "Ruby"), "× 2");

    // A dagger and 90 gp for a ruby.
    const smithsGold = await admin.balance("sample_smith");
    await goTo(weaver, "Home");
    await press(weaver, "Offer a trade");
    await choose(weaver, "Trade with", "The Smith");
    const gives = (name: string) => weaver.getByRole("group", { name: `${name} gives` });
    await fill(gives("The Weaver"), "Gold", "90 gp");
    for (const [name, thing] of [
      ["The Weaver", "Dagger × 2"],
      ["The Smith", "Ruby × 2"],
    ] as const) {
      await press(gives(name), "Add thing");
      await choose(gives(name), "Which", thing);
    }
    await expectAccessible(weaver);
    await loseAnswer(weaver, "OfferTrade");
    await submit(weaver, "Make the offer");
    await shows(region(smith, "Offered to you"), "+1 Dagger");
    await expectAccessible(smith);
    await loseAnswer(smith, "AnswerProposal");
    await press(smith, "Accept");
    await shows(region(weaver, "Things"), "Ruby");
    await shows(region(smith, "Things"), "Dagger");
    expect(await admin.balance("sample_smith")).toBe(smithsGold + 90_00);

    // The Weaver starts on a hat, and the GM lets the days pass.
    await weaver.goto(new URL("crafting/design", weaver.url()).href);
    await fill(weaver, "Object", "Hat");
    await weaver.keyboard.press("Tab");
    await choose(weaver, "Kind", "Clothing");
    await press(weaver, "Add spell");
    await fill(weaver, "Spell", "Feather Fall");
    await weaver.keyboard.press("Tab");
    await choose(weaver, "Usage", "At will");
    await loseAnswer(weaver, "StartItemProject");
    await press(weaver, "Pay 625 gp and start");
    await shows(region(weaver, "Make it"), "has begun");
    await goTo(weaver, "Home");
    await goTo(gm, "Home");
    await shows(row(region(gm, "Who finishes what"), "Hat of Feather Fall"), "The Weaver");
    await expectAccessible(gm);
    await goTo(gm, "Let days pass");
    await fill(gm, "Days", "60");
    await loseAnswer(gm, "PassTime");
    await press(gm, "Pass 60 days");
    await shows(region(weaver, "Things"), "Hat of Feather Fall");
    await goTo(gm, "Home");
    await shows(gm.getByRole("heading", { level: 1 }), "Day 60");

    const owners = ["sample", "sample_weaver", "sample_smith", "sample_evoker"];
    const balances = await Promise.all(owners.map((id) => admin.balance(id)));
    const wealth = balances.reduce((sum, cp) => sum + cp) / 100;
    await shows(region(gm, "The party's wealth"), `${wealth.toLocaleString("en")} gp`);
    expect(await admin.balance("sample_weaver")).toBe((2_000 - 4 - 90 - 625) * 100);
    expect(
      await admin.get("campaign", "sample", "shops { totalCount } proposals { nodes { status } }"),
    ).toEqual({
      shops: { totalCount: 1 },
      proposals: { nodes: [{ status: "ACCEPTED" }, { status: "ACCEPTED" }] },
    });
  },
);
