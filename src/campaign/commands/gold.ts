import { type Coins, parseCoins } from "../../rules/coins.js";
import { type Copper, copper, formatMoney, splitCopper } from "../../rules/money.js";
import { counted, listed } from "../../rules/wording.js";
import { authorize } from "../access/policy.js";
import { command, type EventInput } from "../write/command.js";
import { touch } from "../write/effects.js";
import { findCharacters, findOwner, findPayer, requireActive } from "../write/find.js";
import { credit, debit, postGold } from "../write/ledger.js";
import type { Write } from "../write/write.js";

export interface GoldInput extends EventInput {
  ownerId: string;
  amount: Coins;
}

export const grantGold = command<GoldInput>("grantGold", "ownerId", async (write, input) => {
  const amount = positiveAmount(write, input.amount);
  const owner = await findOwner(write, input.ownerId, ["ownerId"]);
  requireActive(write, owner, ["ownerId"]);
  await postGold(write, "GRANT", [credit(owner, amount)], ["amount"]);
  const summary = `${owner.name} received ${formatMoney(amount)}.`;
  return { kind: "GOLD_GRANTED", summary, result: { ownerId: owner.id } };
});

export const spendGold = command<GoldInput>("spendGold", "ownerId", async (write, input) => {
  const amount = positiveAmount(write, input.amount);
  const owner = await findPayer(write, input.ownerId, ["ownerId"]);
  await postGold(write, "SPENDING", [debit(owner, amount)], ["amount"]);
  const summary = `${owner.name} spent ${formatMoney(amount)}.`;
  return { kind: "GOLD_SPENT", summary, result: { ownerId: owner.id } };
});

export interface TransferGoldInput extends EventInput {
  fromOwnerId: string;
  toOwnerId: string;
  amount: Coins;
}

export const transferGold = command<TransferGoldInput>(
  "transferGold",
  "fromOwnerId",
  async (write, input) => {
    const amount = positiveAmount(write, input.amount);
    const from = await findPayer(write, input.fromOwnerId, ["fromOwnerId"]);
    const to = await findOwner(write, input.toOwnerId, ["toOwnerId"]);
    write.require(from.id !== to.id, "INVALID_INPUT", "A transfer needs two different purses.", [
      "toOwnerId",
    ]);
    requireActive(write, to, ["toOwnerId"]);
    await postGold(write, "TRANSFER", [debit(from, amount), credit(to, amount)], ["amount"]);
    const summary = `${formatMoney(amount)} changed hands: ${from.name} → ${to.name}.`;
    return { kind: "GOLD_TRANSFERRED", summary, result: { ownerId: from.id } };
  },
);

export interface SplitGoldInput extends EventInput {
  characterIds: string[];
  amount: Coins;
  fromOwnerId?: string | null;
}

export const splitGold = command<SplitGoldInput>(
  "splitGold",
  "characterIds",
  async (write, input) => {
    if (input.fromOwnerId == null) authorize(write.caller, "splitNewGold");
    const amount = positiveAmount(write, input.amount);
    const payers =
      input.fromOwnerId == null ? [] : [await findPayer(write, input.fromOwnerId, ["fromOwnerId"])];
    const characters = await findCharacters(write, input.characterIds);
    characters.forEach((character, index) => {
      requireActive(write, character, ["characterIds", index]);
    });
    const { share, oddCoppers } = splitCopper(amount, characters.length);
    const shares = characters.map((character, index) =>
      credit(character, copper(index < oddCoppers ? share + 1 : share)),
    );
    await postGold(
      write,
      "SPLIT",
      [...payers.map((payer) => debit(payer, amount)), ...shares],
      ["amount"],
    );
    // A share of nothing has no entry, and the event still concerns its owner.
    for (const { owner, amount } of shares) if (amount === 0) touch(write, "character", owner.id);
    const lucky = characters.slice(0, oddCoppers).map(({ name }) => name);
    const odd = lucky.length > 0 ? `, and 1 cp more for ${listed(lucky)}` : "";
    const summary = `${formatMoney(amount)} was split ${counted(characters.length, "way")}: ${formatMoney(share)} each${odd}.`;
    return { kind: "GOLD_SPLIT", summary, result: { ownerIds: input.characterIds } };
  },
);

function positiveAmount(write: Write, coins: Coins): Copper {
  const amount = parseCoins(coins);
  write.require(amount > 0, "INVALID_INPUT", "amount must be at least 1 cp.", ["amount"]);
  return amount;
}
