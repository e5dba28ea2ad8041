import { SPEAR } from "../../support/table.js";
import { amend, NEW, remove, sizeOf } from "../model.js";
import { type Move, type Moves, naming, type Turn } from "./move.js";
import { starting } from "./projects.js";

const MOST_TRAPS = 6;
const DESIGN = { ...SPEAR, reset: "MANUAL" };
const BUILDING = { paidCp: 50_000, daysLeft: 2 };
const REPAIRING = { paidCp: 10_000, daysLeft: 1 };

function trapThatIs({ state, dice }: Turn, wanted: string) {
  return dice.find(state.traps, ({ status }) => status === wanted);
}

/** Takes a trap from one status to the next. Now and then it tries one that has the next already. */
function step(from: string, to: string, { isGms = false } = {}): Move {
  return (turn) => {
    const trap = trapThatIs(turn, turn.dice.oneIn(8) ? to : from);
    return (
      trap && {
        input: { trapId: trap.id },
        by: isGms ? undefined : trap.designer,
        isRefused: trap.status !== from,
        change: ({ traps }) => {
          amend(traps, trap.id, { status: to });
        },
      }
    );
  };
}

function workOn(statusBefore: string, terms: typeof BUILDING): Move {
  return (turn) => {
    const trap = trapThatIs(turn, statusBefore);
    return (
      trap &&
      starting(
        turn,
        {
          kind: "TRAP",
          crafter: trap.designer ?? turn.one,
          trap: { id: trap.id, statusBefore },
          ...terms,
        },
        {
          input: { trapId: trap.id },
          by: trap.designer,
          change: ({ traps }) => {
            amend(traps, trap.id, { status: "UNDER_CONSTRUCTION" });
          },
        },
      )
    );
  };
}

export const TRAPS: Moves = {
  createTrap: [
    3,
    ({ state, campaignId, one }) =>
      sizeOf(state.traps) < MOST_TRAPS && {
        input: { campaignId, designerId: one, design: DESIGN },
        by: one,
        isFinal: true,
        change: ({ traps }) =>
          (traps[NEW] = { status: "DESIGNED", designer: one, isRevealed: false }),
        learn: naming("trap", "traps"),
      },
  ],
  createTrapGroup: [
    1,
    ({ state, campaignId, word }) =>
      sizeOf(state.traps) < MOST_TRAPS && {
        input: {
          campaignId,
          name: word,
          link: "INDEPENDENT",
          parts: [DESIGN, DESIGN],
          armed: true,
        },
        isFinal: true,
        learn: [
          "group { parts { id } }",
          ({ traps }, { group }) => {
            for (const { id } of group.parts) traps[id] = { status: "ARMED", isRevealed: false };
          },
        ],
      },
  ],
  updateTrap: [
    1,
    ({ state, dice, word }) => {
      const trap = dice.find(state.traps);
      return trap && { input: { trapId: trap.id, location: word }, by: trap.designer };
    },
  ],
  archiveTrap: [
    2,
    ({ state, dice }) => {
      const trap = dice.find(state.traps);
      return (
        trap && {
          input: { trapId: trap.id },
          by: trap.designer,
          isRefused: trap.status === "UNDER_CONSTRUCTION",
          change: ({ traps }) => {
            remove(traps, trap.id);
          },
        }
      );
    },
  ],
  reviewTrap: [
    1,
    ({ state, dice, word }) => {
      const trap = dice.find(state.traps);
      return trap && { input: { trapId: trap.id, decision: "APPROVED", memo: word } };
    },
  ],
  revealTrap: [
    1,
    ({ state, dice }) => {
      const trap = dice.find(state.traps);
      return (
        trap && {
          input: { trapId: trap.id, revealed: !trap.isRevealed },
          change: ({ traps }) => {
            amend(traps, trap.id, { isRevealed: !trap.isRevealed });
          },
        }
      );
    },
  ],
  placeTrap: [1, step("DESIGNED", "ARMED", { isGms: true })],
  springTrap: [2, step("ARMED", "SPRUNG")],
  resetTrap: [2, step("SPRUNG", "ARMED")],
  disableTrap: [2, step("ARMED", "DISABLED")],
  armTrap: [2, step("DISABLED", "ARMED")],
  startTrapProject: [2, workOn("DESIGNED", BUILDING)],
  startTrapRepair: [2, workOn("DISABLED", REPAIRING)],
};
