import { coins, type Moves, type Step, type Turn } from "./move.js";

const MOST_CP = 40_000;

/** Now and then more than any purse holds. */
const priceIn = ({ dice }: Turn) => (dice.oneIn(20) ? 1e10 : dice.roll(1, MOST_CP));

export function spending(ownerId: string, cp: number): Step {
  return { input: { ownerId, amount: coins(cp) }, by: ownerId, gold: [[ownerId, -cp]] };
}

/** Those that can share a commit. */
export const PAYMENTS = {
  grantGold: [
    8,
    ({ owner, dice }): Step => {
      const cp = dice.roll(1, MOST_CP);
      return { input: { ownerId: owner, amount: coins(cp) }, gold: [[owner, cp]] };
    },
  ],
  spendGold: [8, (turn) => spending(turn.owner, priceIn(turn))],
  transferGold: [
    8,
    (turn): Step => {
      const [{ owner, one, campaignId }, cp] = [turn, priceIn(turn)];
      const to = owner === one ? campaignId : one;
      return {
        input: { fromOwnerId: owner, toOwnerId: to, amount: coins(cp) },
        by: owner,
        gold: [
          [owner, -cp],
          [to, cp],
        ],
      };
    },
  ],
} satisfies Moves;

export const GOLD: Moves = {
  ...PAYMENTS,
  splitGold: [
    4,
    ({ owner, party, dice }) => {
      const characterIds = party.filter((id) => id !== owner);
      const [cp, ways] = [dice.roll(1, MOST_CP), characterIds.length];
      const shares = characterIds.map((id, place): [string, number] => [
        id,
        Math.ceil((cp - place) / ways),
      ]);
      return {
        input: { fromOwnerId: owner, characterIds, amount: coins(cp) },
        by: owner,
        gold: [[owner, -cp], ...shares],
      };
    },
  ],
  adjustBalance: [
    3,
    ({ state, owner, dice }) => {
      const [held, cp] = [Number(state.gold[owner]), dice.roll(0, 10 * MOST_CP)];
      return (
        cp !== held && { input: { ownerId: owner, balance: coins(cp) }, gold: [[owner, cp - held]] }
      );
    },
  ],
  importLedger: [
    2,
    ({ owner, dice }) => {
      const gain = dice.roll(1, MOST_CP);
      const rows = [gain, -dice.roll(1, gain), dice.roll(1, MOST_CP)];
      return {
        input: { ownerId: owner, csv: ["Amount", ...rows.map(coins)].join("\n"), again: true },
        gold: rows.map((cp) => [owner, cp]),
      };
    },
  ],
};
