import { canonicalDice, MAX_DICE, MAX_SIDES } from "../../rules/dice.js";
import type {
  AttackKind,
  BypassKind,
  PoisonDelivery,
  PoisonEffectKind,
  TrapComplexity,
  TrapKind,
  TrapReset,
  TrapSize,
  TrapTrigger,
} from "../../rules/traps/vocabulary.js";
import { describedEnum } from "../decorators.js";
import { typedScalar } from "../scalars.js";

export const DiceScalar = typedScalar(
  "Dice",
  `Dice going in and out: "2d6", "1d4+1", "3". At most ${MAX_DICE} dice of up to ${MAX_SIDES} sides.`,
  canonicalDice,
);

export const TrapKindEnum = describedEnum<TrapKind>("TrapKind", "What makes a trap work.", {
  MECHANICAL: "Pits, blades, darts and the like, with no magic.",
  MAGIC_DEVICE: "An object that casts its spells when it is sprung.",
  SPELL: "A spell that is itself a trap, such as Glyph of Warding.",
});

export const TrapTriggerEnum = describedEnum<TrapTrigger>("TrapTrigger", "What springs a trap.", {
  LOCATION: "Someone stands on the spot.",
  MANUAL: "Someone works it on purpose.",
  PROXIMITY: "Someone comes near, even in flight.",
  TOUCH: "Someone touches it.",
  TOUCH_ATTACHED: "Someone touches the very part that does the harm.",
  TIMED: "It goes off at intervals.",
  SOUND: "It hears something. Magic traps only.",
  VISUAL: "It sees something. Magic traps only.",
  SPELL: "Whatever its spell says. Magic traps only.",
});

export const TrapResetEnum = describedEnum<TrapReset>(
  "TrapReset",
  "How a sprung trap is made ready again.",
  {
    NONE: "It must be built anew.",
    REPAIR: "By a repair, which costs gold and days.",
    MANUAL: "Someone puts the parts back.",
    AUTOMATIC: "By itself.",
  },
);

export const BypassKindEnum = describedEnum<BypassKind>(
  "BypassKind",
  "How a trap's owner gets past it.",
  {
    LOCK: "A lock in plain sight.",
    HIDDEN_SWITCH: "A switch that must be found.",
    HIDDEN_LOCK: "A lock that must be found.",
  },
);

export const AttackKindEnum = describedEnum<AttackKind>("AttackKind", "How a trap attacks.", {
  MELEE: "With blades, spikes or falling weights.",
  RANGED: "With darts, arrows or rays.",
});

export const TrapSizeEnum = describedEnum<TrapSize>(
  "TrapSize",
  "How much room a trap takes or covers.",
  {
    SMALL: "One target, like a tripwire.",
    MEDIUM: "One or two targets, like a door or a plain pit.",
    LARGE: "Two to four targets, like a moving wall.",
    HUGE: "Five targets or more, like a whole room.",
  },
);

export const TrapComplexityEnum = describedEnum<TrapComplexity>(
  "TrapComplexity",
  "How hard a trap is to make.",
  {
    SIMPLE: "Nothing moves, or a pit is at most 20 ft. deep.",
    MODERATE: "A few parts move, or a pit is at most 50 ft. deep.",
    DIFFICULT: "Several parts move or are timed, or a pit is at most 80 ft. deep.",
    COMPLEX: "Fine work with many parts, or a deeper pit.",
  },
);

export const PoisonDeliveryEnum = describedEnum<PoisonDelivery>(
  "PoisonDelivery",
  "How a poison gets in.",
  {
    CONTACT: "Through the skin.",
    INHALED: "With the breath. The only kind that a gas can carry.",
    INJURY: "Through a wound.",
    INGESTED: "By being swallowed. No trap can use it.",
  },
);

export const PoisonEffectKindEnum = describedEnum<PoisonEffectKind>(
  "PoisonEffectKind",
  "What a poison does.",
  {
    HIT_POINTS: "Hit point damage. Needs `dice`.",
    ABILITY_DAMAGE: "Lowers a score for a time. Needs `dice` and `ability`.",
    ABILITY_DRAIN: "Lowers a score for good. Needs `dice` and `ability`.",
    ABILITY_TO_ZERO: "Takes a score to 0. Needs `ability`.",
    UNCONSCIOUSNESS: "The victim passes out.",
    PARALYSIS: "The victim can't move.",
  },
);
