// A ruleset as lists of rows, for a front end to build its forms from.
import { MAX_SPELL_LEVEL } from "../../catalogue/spells.js";
import type { TrapRuleset } from "../../choices.js";
import type { Copper } from "../../money.js";
import { kindRule, type KindRule } from "../kinds.js";
import { deliveriesOf } from "../legality.js";
import { listPoisons, type RatedPoison } from "../poisons.js";
import { leastCasterLevel } from "../spell-calls.js";
import {
  ATTACK_KINDS,
  type AttackKind,
  BYPASS_KINDS,
  type BypassKind,
  MAGIC_TRIGGERS,
  type PoisonDelivery,
  TRAP_COMPLEXITIES,
  TRAP_KINDS,
  TRAP_RESETS,
  TRAP_SIZES,
  TRAP_TRIGGERS,
  type TrapComplexity,
  type TrapReset,
  type TrapSize,
  type TrapTrigger,
} from "../vocabulary.js";
import { TRAP_TABLES } from "./index.js";
import type {
  Bands,
  BuildingByChallenge,
  BuildingBySize,
  Scale,
  ScaleName,
  SizeRow,
  TrapTables,
} from "./shape.js";
import { COMMON } from "./srd35.js";

export interface ScaleView extends Omit<Scale, "challenge"> {
  pointsPerChallenge: number | null;
  challengeBands: Bands<number> | null;
}

export interface SizeTableView {
  rows: (SizeRow & { size: TrapSize; complexity: TrapComplexity })[];
  links: { complexity: TrapComplexity; days: number }[];
}

export interface TablesView extends TrapTables, Record<ScaleName, ScaleView> {
  triggers: { trigger: TrapTrigger; magicOnly: boolean; cost: Copper | null }[];
  resets: { reset: TrapReset; cost: Copper }[];
  bypasses: { kind: BypassKind; cost: Copper; searchDc: number | null; disableDc: number | null }[];
  attacks: { kind: AttackKind; maxStrengthBonus: number }[];
  bySize: SizeTableView | null;
  byChallenge: BuildingByChallenge | null;
  poisons: RatedPoison[];
  kinds: KindRule[];
  poisonDeliveries: readonly PoisonDelivery[];
  gasDeliveries: readonly PoisonDelivery[];
  leastCasterLevels: number[];
  common: typeof COMMON;
}

export function viewTables(ruleset: TrapRuleset): TablesView {
  const tables = TRAP_TABLES[ruleset];
  const { scales, building } = tables;
  return {
    ...tables,
    triggers: TRAP_TRIGGERS.map((trigger) => ({
      trigger,
      magicOnly: MAGIC_TRIGGERS.some((each) => each === trigger),
      cost: tables.triggerCosts[trigger] ?? null,
    })),
    resets: TRAP_RESETS.map((reset) => ({ reset, cost: tables.resetCosts[reset] })),
    bypasses: BYPASS_KINDS.map((kind) => ({
      kind,
      cost: tables.bypassCosts[kind],
      ...COMMON.bypassDcs[kind],
    })),
    attacks: ATTACK_KINDS.map((kind) => ({
      kind,
      maxStrengthBonus: COMMON.maxStrengthBonus[kind],
    })),
    searchDc: viewScale(scales.searchDc),
    disableDc: viewScale(scales.disableDc),
    reflexDc: viewScale(scales.reflexDc),
    attackBonus: viewScale(scales.attackBonus),
    bySize: building.by === "SIZE" ? viewSizes(building) : null,
    byChallenge: building.by === "CHALLENGE" ? building : null,
    poisons: listPoisons(tables),
    kinds: TRAP_KINDS.map(kindRule),
    poisonDeliveries: deliveriesOf(false),
    gasDeliveries: deliveriesOf(true),
    leastCasterLevels: Array.from({ length: MAX_SPELL_LEVEL + 1 }, (_, level) =>
      leastCasterLevel(level),
    ),
    common: COMMON,
  };
}

function viewScale({ challenge, ...costs }: Scale): ScaleView {
  return "bands" in challenge
    ? { ...costs, pointsPerChallenge: null, challengeBands: challenge.bands }
    : { ...costs, pointsPerChallenge: challenge.pointsPerStep, challengeBands: null };
}

function viewSizes({ rows, linkDays }: BuildingBySize): SizeTableView {
  return {
    rows: TRAP_SIZES.flatMap((size) =>
      TRAP_COMPLEXITIES.map((complexity) => ({ size, complexity, ...rows[size][complexity] })),
    ),
    links: TRAP_COMPLEXITIES.map((complexity) => ({ complexity, days: linkDays[complexity] })),
  };
}
