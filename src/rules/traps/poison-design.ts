import { z } from "zod";
import { ABILITIES } from "../characters/abilities.js";
import { issueOf } from "../issues.js";
import { type InputOf, listOf, nameText, orDefault, orNull } from "../validation.js";
import { dc, diceText, MAX_EFFECTS_PER_STAGE, price } from "./limits.js";
import { POISON_DELIVERIES, POISON_EFFECT_KINDS, type PoisonEffectKind } from "./vocabulary.js";

/** What each kind of effect must state. Anything else that it states is ignored. */
export const EFFECT_NEEDS: Record<PoisonEffectKind, readonly ("dice" | "ability")[]> = {
  HIT_POINTS: ["dice"],
  ABILITY_DAMAGE: ["dice", "ability"],
  ABILITY_DRAIN: ["dice", "ability"],
  ABILITY_TO_ZERO: ["ability"],
  UNCONSCIOUSNESS: [],
  PARALYSIS: [],
};

const effect = z
  .object({
    kind: z.enum(POISON_EFFECT_KINDS),
    dice: orNull(diceText),
    ability: orNull(z.enum(ABILITIES)),
  })
  .superRefine((given, context) => {
    for (const field of EFFECT_NEEDS[given.kind].filter((each) => given[each] === null)) {
      const issue = issueOf("poison.effectIncomplete", { kind: given.kind, missing: field });
      context.addIssue({ code: "custom", ...issue, path: [field] });
    }
  });

const stage = orDefault(listOf(effect, MAX_EFFECTS_PER_STAGE), []);

export const poisonSchema = z.object({
  name: nameText(),
  delivery: z.enum(POISON_DELIVERIES),
  saveDc: dc,
  price,
  initial: stage,
  secondary: stage,
});

export type Poison = z.output<typeof poisonSchema>;
export type PoisonEffect = z.output<typeof effect>;
export type PoisonInput = InputOf<typeof poisonSchema>;
export type PoisonEffectInput = InputOf<typeof effect>;
