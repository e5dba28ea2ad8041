import { z } from "zod";
import { ABILITIES, type Ability } from "../characters/abilities.js";
import type { Coins } from "../coins.js";
import type { DiceInput } from "../dice.js";
import { listOf, nameText, orNull } from "../validation.js";
import { dc, diceText, MAX_EFFECTS_PER_STAGE, orElse, price } from "./limits.js";
import {
  POISON_DELIVERIES,
  POISON_EFFECT_KINDS,
  type PoisonDelivery,
  type PoisonEffectKind,
} from "./vocabulary.js";

export interface PoisonEffectInput {
  kind: PoisonEffectKind;
  dice?: DiceInput | null;
  ability?: Ability | null;
}

export interface PoisonInput {
  name: string;
  delivery: PoisonDelivery;
  saveDc: number;
  price: Coins;
  initial?: readonly PoisonEffectInput[] | null;
  secondary?: readonly PoisonEffectInput[] | null;
}

export interface PoisonEffect {
  kind: PoisonEffectKind;
  dice: string | null;
  ability: Ability | null;
}

export interface Poison {
  name: string;
  delivery: PoisonDelivery;
  saveDc: number;
  price: string;
  initial: PoisonEffect[];
  secondary: PoisonEffect[];
}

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
      const message = `must be given for ${given.kind}`;
      context.addIssue({ code: "custom", message, path: [field] });
    }
  });

const stage = orElse(listOf(effect, MAX_EFFECTS_PER_STAGE), []);

export const poisonSchema: z.ZodType<Poison> = z.object({
  name: nameText(),
  delivery: z.enum(POISON_DELIVERIES),
  saveDc: dc,
  price,
  initial: stage,
  secondary: stage,
});
