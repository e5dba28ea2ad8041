// Recipes, and the table's own spell, workshop and magic item.
import { SCARF } from "../../support/table.js";
import { NEW, remove, sizeOf, type State } from "../model.js";
import { type Move, type Moves, naming } from "./move.js";

const MOST_RECIPES = 3;
const NAMES = { spell: "Marsh Light", workshop: "The loft", magicItem: "Rod of Moths" };

function removing(thing: keyof State["saved"]): Move {
  return ({ state, campaignId }) => ({
    input: { campaignId, name: NAMES[thing] },
    isRefused: !state.saved[thing],
    change: ({ saved }) => (saved[thing] = false),
  });
}

export const DESIGNS: Moves = {
  createRecipe: [
    1,
    ({ state, campaignId, one }) =>
      sizeOf(state.recipes) < MOST_RECIPES && {
        input: { campaignId, authorId: one, design: SCARF },
        by: one,
        isFinal: true,
        change: ({ recipes }) => (recipes[NEW] = { author: one }),
        learn: naming("recipe", "recipes"),
      },
  ],
  updateRecipe: [
    1,
    ({ state, dice, word }) => {
      const recipe = dice.find(state.recipes);
      return (
        recipe && {
          input: { recipeId: recipe.id, design: { ...SCARF, name: word } },
          by: recipe.author,
        }
      );
    },
  ],
  reviewRecipe: [
    1,
    ({ state, dice, word }) => {
      const recipe = dice.find(state.recipes);
      const decision = dice.pick(["APPROVED", "APPROVED_ONCE", "DECLINED"]);
      // The scarf needs no approval, so it can't be declined.
      const isRefused = decision === "DECLINED";
      return recipe && { input: { recipeId: recipe.id, decision, memo: word }, isRefused };
    },
  ],
  archiveRecipe: [
    1,
    ({ state, dice }) => {
      const recipe = dice.find(state.recipes);
      return (
        recipe && {
          input: { recipeId: recipe.id },
          by: recipe.author,
          change: ({ recipes }) => {
            remove(recipes, recipe.id);
          },
        }
      );
    },
  ],
  saveSpell: [
    1,
    ({ campaignId, dice }) => ({
      input: {
        campaignId,
        spell: {
          name: NAMES.spell,
          level: 1,
          school: "ILLUSION",
          duration: `${dice.roll(2, 500)} rounds`,
        },
      },
      change: ({ saved }) => (saved.spell = true),
    }),
  ],
  removeSpell: [1, removing("spell")],
  saveWorkshop: [
    1,
    ({ campaignId, dice }) => ({
      input: { campaignId, name: NAMES.workshop, costPercent: dice.roll(50, 100) },
      change: ({ saved }) => (saved.workshop = true),
    }),
  ],
  removeWorkshop: [1, removing("workshop")],
  saveMagicItem: [
    1,
    ({ campaignId, dice }) => ({
      input: {
        campaignId,
        item: {
          name: NAMES.magicItem,
          rarity: "RARE",
          category: "ROD",
          charges: dice.roll(1, 500),
        },
      },
      change: ({ saved }) => (saved.magicItem = true),
    }),
  ],
  removeMagicItem: [1, removing("magicItem")],
};
