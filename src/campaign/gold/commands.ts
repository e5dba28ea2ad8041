import { mustBeGm } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { touch } from "../../engine/write/effects.js";
import { findAnyOwner, findOwner, findPayer, touchOwner } from "../../engine/write/find.js";
import { balanceOf, credit, debit, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { type Coins, parseCoins } from "../../rules/coins.js";
import { copper, type Copper, formatMoney, splitCopper } from "../../rules/money.js";
import { wholeNumber } from "../../rules/validation.js";
import { counted, listed } from "../../rules/wording.js";
import type {
  AdjustBalanceInput,
  GoldInput,
  SplitGoldInput,
  TransferGoldInput,
} from "../../schema/gold/ledger.js";
import { CHARACTER } from "../characters/character.js";
import { findCharacters, MAX_CHARACTER_IDS } from "../characters/find.js";

export const grantGold = command({
  name: "grantGold",
  role: "GM",
  proposable: true,
  campaign: "ownerId",
  async apply(write, input: GoldInput) {
    const amount = positiveAmount(write, input.amount);
    const owner = await findAnyOwner(write, input.ownerId, ["ownerId"]);
    write.requireActive(owner, ["ownerId"]);
    await postGold(write, "GRANT", [credit(owner, amount)], ["amount"]);
    const summary = `${owner.name} received ${formatMoney(amount)}.`;
    write.record("GOLD_GRANTED", summary);
    return { ownerId: owner.id };
  },
});

export const spendGold = command({
  name: "spendGold",
  role: "PLAYER",
  proposable: true,
  campaign: "ownerId",
  async apply(write, input: GoldInput) {
    const amount = positiveAmount(write, input.amount);
    const owner = await findPayer(write, input.ownerId, ["ownerId"], findAnyOwner);
    await postGold(write, "SPENDING", [debit(owner, amount)], ["amount"]);
    const summary = `${owner.name} spent ${formatMoney(amount)}.`;
    write.record("GOLD_SPENT", summary);
    return { ownerId: owner.id };
  },
});

export const transferGold = command({
  name: "transferGold",
  role: "PLAYER",
  proposable: true,
  campaign: "fromOwnerId",
  async apply(write, input: TransferGoldInput) {
    const amount = positiveAmount(write, input.amount);
    const from = await findPayer(write, input.fromOwnerId, ["fromOwnerId"], findAnyOwner);
    const to = await findAnyOwner(write, input.toOwnerId, ["toOwnerId"]);
    write.require(from.id !== to.id, "gold.samePurse", {}, ["toOwnerId"]);
    write.requireActive(to, ["toOwnerId"]);
    await postGold(write, "TRANSFER", [debit(from, amount), credit(to, amount)], ["amount"]);
    const summary = `${formatMoney(amount)} changed hands: ${from.name} → ${to.name}.`;
    write.record("GOLD_TRANSFERRED", summary);
    return { ownerId: from.id };
  },
});

const treasurySharesSchema = wholeNumber(0, MAX_CHARACTER_IDS).default(0);

export const splitGold = command({
  name: "splitGold",
  role: "PLAYER",
  proposable: true,
  campaign: "characterIds",
  async apply(write, input: SplitGoldInput) {
    if (input.fromOwnerId == null) mustBeGm(write.caller, "split new gold");
    const amount = positiveAmount(write, input.amount);
    const payers =
      input.fromOwnerId == null ? [] : [await findPayer(write, input.fromOwnerId, ["fromOwnerId"])];
    const characters = await findCharacters(write, input.characterIds);
    characters.forEach((character, index) => {
      write.requireActive(character, ["characterIds", index]);
    });
    const treasuryShares = write.valid(treasurySharesSchema, input.treasuryShares, [
      "treasuryShares",
    ]);
    const ways = characters.length + treasuryShares;
    const { share, oddCoppers } = splitCopper(amount, ways);
    const kept = copper(share * treasuryShares + Math.max(0, oddCoppers - characters.length));
    const treasury = await findOwner(write, write.campaign.id, []);
    const shares = characters.map((character, index) =>
      credit(character, copper(index < oddCoppers ? share + 1 : share)),
    );
    await postGold(
      write,
      "SPLIT",
      [...payers.map((payer) => debit(payer, amount)), ...shares, credit(treasury, kept)],
      ["amount"],
    );
    // A share of nothing has no entry, and the event still concerns its owner.
    for (const { owner, amount } of shares) if (amount === 0) touch(write, CHARACTER, owner.id);
    const lucky = characters.slice(0, oddCoppers).map(({ name }) => name);
    const odd = lucky.length > 0 ? `, and 1 cp more for ${listed(lucky)}` : "";
    const rest = treasuryShares > 0 ? ` The treasury took ${formatMoney(kept)}.` : "";
    const summary = `${formatMoney(amount)} was split ${counted(ways, "way")}: ${formatMoney(share)} each${odd}.${rest}`;
    write.record("GOLD_SPLIT", summary);
    return { ownerIds: input.characterIds };
  },
});

export const adjustBalance = command({
  name: "adjustBalance",
  role: "GM",
  proposable: true,
  campaign: "ownerId",
  async apply(write, input: AdjustBalanceInput) {
    const owner = await findAnyOwner(write, input.ownerId, ["ownerId"]);
    const [before, after] = [await balanceOf(write, owner), parseCoins(input.balance)];
    if (after > before) write.requireActive(owner, ["ownerId"]);
    await postGold(write, "ADJUSTMENT", [credit(owner, copper(after - before))], ["balance"]);
    if (after === before) await touchOwner(write, owner.id);
    const ledger = after === before ? "as the ledger had it" : `not ${formatMoney(before)}`;
    write.record("BALANCE_ADJUSTED", `${owner.name} counted ${formatMoney(after)}, ${ledger}.`);
    return { ownerId: owner.id };
  },
});

function positiveAmount(write: Write, coins: Coins): Copper {
  const amount = parseCoins(coins);
  write.require(amount > 0, "input.amountZero", { field: "the amount" }, ["amount"]);
  return amount;
}
