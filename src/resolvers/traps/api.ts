// prettier-ignore
import { archiveTrap, createTrap, createTrapGroup, updateTrap } from "../../campaign/traps/design-commands.js";
import {
  armTrap,
  disableTrap,
  placeTrap,
  resetTrap,
  revealTrap,
  springTrap,
} from "../../campaign/traps/step-commands.js";
import {
  ArchiveTrapInput,
  CreateTrapGroupInput,
  CreateTrapInput,
  RevealTrapInput,
  TrapInput,
  UpdateTrapInput,
} from "../../schema/traps/trap.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { LairPlanResolver } from "./lair-plan.js";
import { LairResolver } from "./lairs.js";
import { TrapGroupPayload, TrapPayload } from "./payloads.js";
import { PublishedTrapResolver } from "./published.js";
import { TrapTablesResolver } from "./tables.js";
import { TrapGroupResolver, TrapResolver } from "./traps.js";

export const TRAPS_API = {
  resolvers: [
    LairResolver,
    LairPlanResolver,
    PublishedTrapResolver,
    TrapTablesResolver,
    TrapResolver,
    TrapGroupResolver,
  ],
  changes: [
    mutation(
      createTrap,
      CreateTrapInput,
      TrapPayload,
      "Saves a trap's design, or places it ready-made.",
    ),
    mutation(
      updateTrap,
      UpdateTrapInput,
      TrapPayload,
      "Edits a trap. A player's edit of the design clears its approval.",
    ),
    mutation(archiveTrap, ArchiveTrapInput, TrapPayload, "Puts a trap away, or brings it back."),
    mutation(
      revealTrap,
      RevealTrapInput,
      TrapPayload,
      "Shows all players a trap's name, place and status, but not its numbers. GM only.",
    ),
    mutation(
      placeTrap,
      TrapInput,
      TrapPayload,
      "Arms a trap without the gold and days to build or repair it. GM only.",
    ),
    mutation(armTrap, TrapInput, TrapPayload, "Arms a disabled trap again."),
    mutation(
      springTrap,
      TrapInput,
      TrapPayload,
      "Sets an armed trap off. One with an automatic reset stays armed.",
    ),
    mutation(disableTrap, TrapInput, TrapPayload, "Puts an armed trap out of action."),
    mutation(resetTrap, TrapInput, TrapPayload, "Resets a sprung trap whose reset is manual."),
    mutation(
      createTrapGroup,
      CreateTrapGroupInput,
      TrapGroupPayload,
      "Saves connected traps, to be built as one project, or places them ready-made.",
    ),
  ],
} as const satisfies FeatureApi;
