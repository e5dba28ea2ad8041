import { DAYS_NEEDED, PRICE_CP, REFUND_PERCENT } from "../../durability/model.js";
import { GEMS } from "../../support/items.js";
import { SCARF } from "../../support/table.js";
import { add, amend, NEW, type Project, remove, sizeOf, type State, work } from "../model.js";
import { someGems } from "./items.js";
import { coins, type Moves, naming, type Step, type Turn } from "./move.js";

const MOST_PROJECTS = 6;
const MOST_SCARVES = 8;

type Terms = Pick<Project, "kind" | "crafter" | "daysLeft"> & Partial<Project>;

/** Pays for a project and opens it, unless the party has enough on its hands. */
export function starting({ state }: Turn, terms: Terms, { input, by, change }: Step): Step | false {
  const project = { payer: terms.crafter, paidCp: 0, dailyCp: 0, assistants: [], ...terms };
  return (
    sizeOf(state.projects) < MOST_PROJECTS && {
      input: { characterId: project.crafter, ...input },
      by,
      gold: [[project.payer, -project.paidCp]],
      change(next) {
        next.projects[NEW] = project;
        change?.(next);
      },
      learn: naming("project", "projects"),
    }
  );
}

/** Notes the id of each scarf that these projects made. */
export function noteScarves({ scarves }: State, projects: any[]) {
  for (const project of projects) {
    const scarf = scarves[project?.id];
    if (scarf) scarf.itemId = project.items[0].id;
  }
}

/** A trap's project is secret from a player who did not design the trap. */
function playerOn({ traps }: State, { trap }: Project, character: string) {
  return !trap || traps[trap.id]?.designer === character ? character : undefined;
}

const isScarf = ({ kind }: Project) => kind === "SCARF";

export const PROJECTS: Moves = {
  startItemProject: [
    7,
    (turn) => {
      const { state, dice, one, owner: payer } = turn;
      const some = dice.oneIn(2) ? someGems(turn, one) : undefined;
      const ingredients = some ? [{ name: GEMS.name, quantity: some.quantity }] : [];
      return (
        sizeOf(state.scarves) < MOST_SCARVES &&
        starting(
          turn,
          { kind: "SCARF", crafter: one, payer, paidCp: PRICE_CP, daysLeft: DAYS_NEEDED },
          {
            input: { payerId: payer, design: { ...SCARF, ingredients }, supplies: some && [some] },
            by: payer === one ? one : undefined,
            change: ({ gems }) => {
              add(gems, one, -(some?.quantity ?? 0));
            },
          },
        )
      );
    },
  ],
  startActivity: [
    2,
    (turn) => {
      const { dice, one, word } = turn;
      const [days, dailyCp] = [dice.roll(1, 6), dice.roll(-20_000, 10_000)];
      const rate = { [dailyCp > 0 ? "incomePerDay" : "costPerDay"]: coins(Math.abs(dailyCp)) };
      return starting(
        turn,
        { kind: "ACTIVITY", crafter: one, daysLeft: days, dailyCp },
        { input: { name: word, days, ...rate }, by: dailyCp > 0 ? undefined : one },
      );
    },
  ],
  logDowntime: [
    10,
    ({ state, dice }) => {
      const project = dice.find(state.projects);
      if (!project) return undefined;
      const worker = dice.pick([project.crafter, ...project.assistants]);
      const [offered, cp] = [dice.roll(1, 3), project.dailyCp > 0 ? 0 : dice.roll(0, 500)];
      const days = Math.min(offered, project.daysLeft);
      const step: Step = {
        input: { projectId: project.id, characterId: worker, days: offered, goldSpent: coins(cp) },
        by: playerOn(state, project, worker),
        gold: [[worker, -cp]],
        days: [[worker, -days]],
        change: (next) => {
          work(next, project.id, worker, days);
        },
      };
      if (isScarf(project) && days === project.daysLeft)
        step.learn = [
          "project { id items { id } }",
          (next, made) => {
            noteScarves(next, [made.project]);
          },
        ];
      return step;
    },
  ],
  cancelProject: [
    2,
    ({ state, dice }) => {
      const project = dice.find(state.projects);
      return (
        project && {
          input: { projectId: project.id },
          by: playerOn(state, project, project.payer),
          gold: [[project.payer, (project.paidCp * REFUND_PERCENT) / 100]],
          change({ projects, traps }) {
            remove(projects, project.id);
            if (project.trap) amend(traps, project.trap.id, { status: project.trap.statusBefore });
          },
        }
      );
    },
  ],
  renameProject: [
    1,
    ({ state, dice, word }) => {
      const project = dice.find(state.projects);
      return (
        project && {
          input: { projectId: project.id, name: word },
          by: playerOn(state, project, project.crafter),
        }
      );
    },
  ],
  handOverProject: [
    2,
    ({ state, dice, one }) => {
      const project = dice.find(state.projects, isScarf);
      const assistants = project?.assistants.filter((id) => id !== one);
      return (
        project && {
          input: { projectId: project.id, characterId: one },
          isRefused: project.crafter === one,
          change: ({ projects }) => {
            amend(projects, project.id, { crafter: one, assistants });
          },
        }
      );
    },
  ],
  joinProject: [
    3,
    ({ state, dice, one }) => {
      const project = dice.find(state.projects, isScarf);
      return (
        project && {
          input: { projectId: project.id, characterId: one },
          by: one,
          isRefused: [project.crafter, ...project.assistants].includes(one),
          change: ({ projects }) => projects[project.id]?.assistants.push(one),
        }
      );
    },
  ],
  leaveProject: [
    2,
    ({ state, dice }) => {
      const project = dice.find(state.projects, ({ assistants }) => assistants.length > 0);
      const [characterId, ...assistants] = project?.assistants ?? [];
      return (
        project && {
          input: { projectId: project.id, characterId },
          by: characterId,
          change: ({ projects }) => {
            amend(projects, project.id, { assistants });
          },
        }
      );
    },
  ],
};
