import { NEW, passOneDay, projectsOf, remove, sizeOf } from "../model.js";
import { coins, type Moves, naming, type Step } from "./move.js";
import { noteScarves } from "./projects.js";

const LIFESTYLES = [
  [null, 0],
  ["POOR", 20],
  ["ARISTOCRATIC", 1_000],
] as const;

export const TIME: Moves = {
  passTime: [
    3,
    ({ state, dice, campaignId, party }) => {
      const days = dice.roll(1, 4);
      const step: Step = {
        input: { campaignId, days, characterIds: party },
        change(next) {
          for (let day = 0; day < days; day++) passOneDay(next, party);
        },
      };
      if (Object.values(state.projects).some(({ kind }) => kind === "SCARF")) {
        step.learn = [
          "events { project { id items { id } } }",
          (next, { events }) => {
            noteScarves(
              next,
              events.map(({ project }: any) => project),
            );
          },
        ];
      }
      return step;
    },
  ],
  planDowntime: [
    2,
    ({ state, dice, one }) => {
      const [lifestyle, lifestyleCp] = dice.pick<(typeof LIFESTYLES)[number]>(LIFESTYLES);
      const first = projectsOf(state, one)
        .filter((id) => !state.projects[id]?.trap)
        .reverse();
      return {
        input: { characterId: one, projectIds: first, lifestyle },
        by: one,
        change: ({ plans }) => (plans[one] = { first, lifestyleCp }),
      };
    },
  ],
  grantDowntime: [
    4,
    ({ dice, one, other }) => {
      const days = dice.roll(1, 4);
      return {
        input: { characterIds: [one, other], days },
        days: [
          [one, days],
          [other, days],
        ],
      };
    },
  ],
  spendDowntime: [
    4,
    ({ dice, one }) => {
      const [days, cp] = [dice.roll(1, 12), dice.roll(0, 5_000)];
      return {
        input: { characterId: one, days, goldSpent: coins(cp) },
        by: one,
        gold: [[one, -cp]],
        days: [[one, -days]],
      };
    },
  ],
  createStandingOrder: [
    1,
    ({ state, dice, campaignId, one: payer, owner: payee, word }) => {
      const [cp, everyDays] = [dice.roll(1, 3_000), dice.roll(1, 5)];
      const ends = { fromOwnerId: payer, toOwnerId: payee };
      return (
        sizeOf(state.orders) < 6 && {
          input: { campaignId, name: word, ...ends, amount: coins(cp), everyDays },
          by: payer,
          isRefused: payer === payee,
          change({ orders, day }) {
            orders[NEW] = { payer, payee, cp, everyDays, nextDay: day + everyDays, owed: 0 };
          },
          learn: naming("standingOrder", "orders"),
        }
      );
    },
  ],
  endStandingOrder: [
    1,
    ({ state }) => {
      const [standingOrderId] = Object.keys(state.orders);
      return (
        standingOrderId !== undefined && {
          input: { standingOrderId },
          change({ orders }) {
            remove(orders, standingOrderId);
          },
        }
      );
    },
  ],
  setCalendar: [
    1,
    ({ campaignId, dice, word }) => ({
      input: {
        campaignId,
        months: [{ name: word, days: 30 }],
        today: { year: 1_492, month: 1, day: dice.roll(1, 30) },
      },
    }),
  ],
};
