export declare const quoteItem: (
  design: ItemDesignInput,
  options?: undefined | ItemQuoteOptions,
) => { quote: null | ItemQuote; problems: Array<Problem> };
export declare const quoteTrap: (
  design: TrapDesignInput,
  options?: undefined | QuoteOptions,
) => { quote: null | TrapQuote; problems: Array<Problem> };
export declare const quoteTrapGroup: (
  parts: ReadonlyArray<TrapDesignInput>,
  link: TrapLink,
  options?: undefined | QuoteOptions,
) => { quote: null | TrapGroupQuote; problems: Array<Problem> };
export type Coins = string | number;
export declare const itemCard: (quote: ItemQuote, name?: undefined | string) => string;
export type Copper = number & { unit: "cp" };
export declare const formatMoney: (amount: Copper) => string;
export type Notice = { message: string; path: Array<string> };
export type Problem = {
  code: ProblemCode;
  shortfall: null | number;
  message: string;
  path: Array<string>;
};
export type ProblemCode =
  | "INVALID_INPUT"
  | "NOT_FOUND"
  | "UNKNOWN_NAME"
  | "ILLEGAL_DESIGN"
  | "CHALLENGE_TOO_LOW"
  | "NOT_PROFICIENT"
  | "BONUS_TOO_LOW"
  | "WRONG_SCHOOL"
  | "SPELL_COPY_MISSING"
  | "INSUFFICIENT_GOLD"
  | "INSUFFICIENT_DOWNTIME"
  | "CRAFT_CHECK_NEEDED"
  | "COST_ABOVE_LIMIT"
  | "NEEDS_GM"
  | "WRONG_STATE"
  | "IDEMPOTENCY_CONFLICT";
export type QuoteLine = { rule: string; label: string; cost: Copper; days: number };
export type Ruling = { id: string; text: string };
export type CustomSpellInput = {
  name: string;
  level: number;
  school:
    | "ABJURATION"
    | "CONJURATION"
    | "DIVINATION"
    | "ENCHANTMENT"
    | "EVOCATION"
    | "ILLUSION"
    | "NECROMANCY"
    | "TRANSMUTATION";
  classes?: undefined | null | ReadonlyArray<string>;
  castingTime?: undefined | null | string;
  duration?: undefined | null | string;
  concentration?: undefined | null | boolean;
  damageTypes?:
    | undefined
    | null
    | ReadonlyArray<
        | "ACID"
        | "BLUDGEONING"
        | "COLD"
        | "FIRE"
        | "FORCE"
        | "LIGHTNING"
        | "NECROTIC"
        | "PIERCING"
        | "POISON"
        | "PSYCHIC"
        | "RADIANT"
        | "SLASHING"
        | "THUNDER"
      >;
  componentCost?: undefined | null | string | number;
};
export type HouseRulesInput = {
  atWillTimeMultiplier?: undefined | null | number;
  chargeMultipliersStack?: undefined | null | boolean;
  catalogue?: undefined | null | "SRD_51" | "SRD_52";
  trapRuleset?: undefined | null | "REVISED" | "SONG_AND_SILENCE" | "SRD_35";
  downtimeMode?: undefined | null | "OPEN" | "BANKED";
  cancelRefundPercent?: undefined | null | number;
  trustPlayers?: undefined | null | boolean;
};
export type ItemDesignInput = {
  name: string;
  base: {
    name: string;
    kind?:
      | undefined
      | null
      | "POTION"
      | "SCROLL"
      | "WAND"
      | "LEATHER"
      | "METAL_ARMOR"
      | "WEAPON"
      | "CLOTHING"
      | "JEWELRY"
      | "OTHER";
    tool?:
      | undefined
      | null
      | "ALCHEMISTS_SUPPLIES"
      | "BREWERS_SUPPLIES"
      | "CALLIGRAPHERS_SUPPLIES"
      | "CARPENTERS_TOOLS"
      | "CARTOGRAPHERS_TOOLS"
      | "COBBLERS_TOOLS"
      | "COOKS_UTENSILS"
      | "GLASSBLOWERS_TOOLS"
      | "JEWELERS_TOOLS"
      | "LEATHERWORKERS_TOOLS"
      | "MASONS_TOOLS"
      | "PAINTERS_SUPPLIES"
      | "POTTERS_TOOLS"
      | "SMITHS_TOOLS"
      | "TINKERS_TOOLS"
      | "WEAVERS_TOOLS"
      | "WOODCARVERS_TOOLS"
      | "DISGUISE_KIT"
      | "FORGERY_KIT"
      | "GAMING_SET"
      | "HERBALISM_KIT"
      | "MUSICAL_INSTRUMENT"
      | "NAVIGATORS_TOOLS"
      | "POISONERS_KIT"
      | "THIEVES_TOOLS"
      | "LAND_VEHICLES"
      | "WATER_VEHICLES"
      | "ARCANA";
    source?: undefined | null | "OWNED" | "BOUGHT" | "CRAFTED";
    price?: undefined | null | string | number;
    suited?: undefined | null | boolean;
  };
  spells?:
    | undefined
    | null
    | ReadonlyArray<{
        name: string;
        level?: undefined | null | number;
        school?:
          | undefined
          | null
          | "ABJURATION"
          | "CONJURATION"
          | "DIVINATION"
          | "ENCHANTMENT"
          | "EVOCATION"
          | "ILLUSION"
          | "NECROMANCY"
          | "TRANSMUTATION";
        componentCost?: undefined | null | string | number;
        usage?:
          | undefined
          | null
          | "SINGLE_USE"
          | "LIMITED"
          | "ONCE_PER_DAY"
          | "THRICE_PER_DAY"
          | "AT_WILL"
          | "CHARGES";
        uses?: undefined | null | number;
        copy?: undefined | null | "SCROLL" | "KNOWN";
        copyCost?: undefined | null | string | number;
        flavor?: undefined | null | string;
      }>;
  chargePool?: undefined | null | "THREE" | "TEN" | "TWENTY" | "FIFTY";
  materials?:
    | undefined
    | null
    | ReadonlyArray<{
        material:
          | "ADAMANTINE"
          | "AGATE"
          | "AMBER"
          | "BLACK_ONYX"
          | "BLACK_PEARL"
          | "BLOOD"
          | "BONE"
          | "CHRYSOLITE"
          | "CLAY"
          | "COAL"
          | "COPPER"
          | "CRYSTAL"
          | "DIAMOND"
          | "DIRT"
          | "GLASS"
          | "GOLD"
          | "INCENSE"
          | "IRON"
          | "IVORY"
          | "JACINTH"
          | "JADE"
          | "LEAD"
          | "LODESTONE"
          | "MERCURY"
          | "MICA"
          | "MITHRIL"
          | "OPAL"
          | "PEARL"
          | "PERIDOT"
          | "PITCH"
          | "PLATINUM"
          | "QUARTZ"
          | "RUBY"
          | "SALT"
          | "SAND"
          | "SAPPHIRE"
          | "SILVER"
          | "STONE"
          | "SULFUR"
          | "SUNSTONE"
          | "WATER";
        amount?: undefined | null | string | number;
        origin?: undefined | null | "ORDINARY" | "MAGICAL_CREATURE" | "MAGICAL_LOCATION";
        choice?: undefined | null | string;
      }>;
  listedItem?: undefined | null | string;
  listedRarity?:
    | undefined
    | null
    | "MUNDANE"
    | "COMMON"
    | "UNCOMMON"
    | "RARE"
    | "VERY_RARE"
    | "LEGENDARY"
    | "ARTIFACT";
  requiresAttunement?: undefined | null | boolean;
  rechargesAt?: undefined | null | string;
  workshop?:
    | undefined
    | null
    | {
        name?: undefined | null | string;
        costPercent?: undefined | null | number;
        timePercent?: undefined | null | number;
      };
  quantity?: undefined | null | number;
};
export type ItemQuote = {
  design: {
    base: {
      source: "OWNED" | "BOUGHT" | "CRAFTED";
      price: null | string;
      suited: boolean;
      name: string;
      kind:
        | null
        | "POTION"
        | "SCROLL"
        | "WAND"
        | "LEATHER"
        | "METAL_ARMOR"
        | "WEAPON"
        | "CLOTHING"
        | "JEWELRY"
        | "OTHER";
      tool:
        | null
        | "ALCHEMISTS_SUPPLIES"
        | "BREWERS_SUPPLIES"
        | "CALLIGRAPHERS_SUPPLIES"
        | "CARPENTERS_TOOLS"
        | "CARTOGRAPHERS_TOOLS"
        | "COBBLERS_TOOLS"
        | "COOKS_UTENSILS"
        | "GLASSBLOWERS_TOOLS"
        | "JEWELERS_TOOLS"
        | "LEATHERWORKERS_TOOLS"
        | "MASONS_TOOLS"
        | "PAINTERS_SUPPLIES"
        | "POTTERS_TOOLS"
        | "SMITHS_TOOLS"
        | "TINKERS_TOOLS"
        | "WEAVERS_TOOLS"
        | "WOODCARVERS_TOOLS"
        | "DISGUISE_KIT"
        | "FORGERY_KIT"
        | "GAMING_SET"
        | "HERBALISM_KIT"
        | "MUSICAL_INSTRUMENT"
        | "NAVIGATORS_TOOLS"
        | "POISONERS_KIT"
        | "THIEVES_TOOLS"
        | "LAND_VEHICLES"
        | "WATER_VEHICLES"
        | "ARCANA";
    };
    spells: Array<{
      componentCost: null | string;
      usage: "SINGLE_USE" | "LIMITED" | "ONCE_PER_DAY" | "THRICE_PER_DAY" | "AT_WILL" | "CHARGES";
      copy: "SCROLL" | "KNOWN";
      copyCost: null | string;
      name: string;
      level: null | number;
      school:
        | null
        | "ABJURATION"
        | "CONJURATION"
        | "DIVINATION"
        | "ENCHANTMENT"
        | "EVOCATION"
        | "ILLUSION"
        | "NECROMANCY"
        | "TRANSMUTATION";
      uses: null | number;
      flavor: null | string;
    }>;
    chargePool: "THREE" | "TEN" | "TWENTY" | "FIFTY";
    materials: Array<{
      amount: null | string;
      origin: "ORDINARY" | "MAGICAL_CREATURE" | "MAGICAL_LOCATION";
      material:
        | "ADAMANTINE"
        | "AGATE"
        | "AMBER"
        | "BLACK_ONYX"
        | "BLACK_PEARL"
        | "BLOOD"
        | "BONE"
        | "CHRYSOLITE"
        | "CLAY"
        | "COAL"
        | "COPPER"
        | "CRYSTAL"
        | "DIAMOND"
        | "DIRT"
        | "GLASS"
        | "GOLD"
        | "INCENSE"
        | "IRON"
        | "IVORY"
        | "JACINTH"
        | "JADE"
        | "LEAD"
        | "LODESTONE"
        | "MERCURY"
        | "MICA"
        | "MITHRIL"
        | "OPAL"
        | "PEARL"
        | "PERIDOT"
        | "PITCH"
        | "PLATINUM"
        | "QUARTZ"
        | "RUBY"
        | "SALT"
        | "SAND"
        | "SAPPHIRE"
        | "SILVER"
        | "STONE"
        | "SULFUR"
        | "SUNSTONE"
        | "WATER";
      choice: null | string;
    }>;
    rechargesAt: string;
    workshop: null | { costPercent: number; timePercent: number; name: null | string };
    quantity: number;
    name: string;
    listedItem: null | string;
    listedRarity:
      null | "MUNDANE" | "COMMON" | "UNCOMMON" | "RARE" | "VERY_RARE" | "LEGENDARY" | "ARTIFACT";
    requiresAttunement: null | boolean;
  };
  edition: "SRD_51" | "SRD_52";
  cost: Copper;
  days: number;
  workweeks: number;
  totalSpellLevels: number;
  tier: {
    rarity: "MUNDANE" | "COMMON" | "UNCOMMON" | "RARE" | "VERY_RARE" | "LEGENDARY" | "ARTIFACT";
    minimumBonus: number;
    maxSpellLevels: null | number;
  };
  tools: Array<
    | "ALCHEMISTS_SUPPLIES"
    | "BREWERS_SUPPLIES"
    | "CALLIGRAPHERS_SUPPLIES"
    | "CARPENTERS_TOOLS"
    | "CARTOGRAPHERS_TOOLS"
    | "COBBLERS_TOOLS"
    | "COOKS_UTENSILS"
    | "GLASSBLOWERS_TOOLS"
    | "JEWELERS_TOOLS"
    | "LEATHERWORKERS_TOOLS"
    | "MASONS_TOOLS"
    | "PAINTERS_SUPPLIES"
    | "POTTERS_TOOLS"
    | "SMITHS_TOOLS"
    | "TINKERS_TOOLS"
    | "WEAVERS_TOOLS"
    | "WOODCARVERS_TOOLS"
    | "DISGUISE_KIT"
    | "FORGERY_KIT"
    | "GAMING_SET"
    | "HERBALISM_KIT"
    | "MUSICAL_INSTRUMENT"
    | "NAVIGATORS_TOOLS"
    | "POISONERS_KIT"
    | "THIEVES_TOOLS"
    | "LAND_VEHICLES"
    | "WATER_VEHICLES"
    | "ARCANA"
  >;
  lines: Array<QuoteLine>;
  rulings: Array<Ruling>;
  gmCalls: Array<Notice>;
  warnings: Array<Notice>;
  baseName: string;
  baseKind:
    | "POTION"
    | "SCROLL"
    | "WAND"
    | "LEATHER"
    | "METAL_ARMOR"
    | "WEAPON"
    | "CLOTHING"
    | "JEWELRY"
    | "OTHER";
  listedName: null | string;
  requiresAttunement: boolean;
  spells: Array<{
    name: string;
    level: number;
    school:
      | null
      | "ABJURATION"
      | "CONJURATION"
      | "DIVINATION"
      | "ENCHANTMENT"
      | "EVOCATION"
      | "ILLUSION"
      | "NECROMANCY"
      | "TRANSMUTATION";
    usage: "SINGLE_USE" | "LIMITED" | "ONCE_PER_DAY" | "THRICE_PER_DAY" | "AT_WILL" | "CHARGES";
    uses: null | number;
    chargesSpent: null | number;
    saveDc: number;
    attackBonus: number;
    castingTime: null | string;
    duration: null | string;
    concentration: boolean;
    damageTypes: null | Array<
      | "ACID"
      | "BLUDGEONING"
      | "COLD"
      | "FIRE"
      | "FORCE"
      | "LIGHTNING"
      | "NECROTIC"
      | "PIERCING"
      | "POISON"
      | "PSYCHIC"
      | "RADIANT"
      | "SLASHING"
      | "THUNDER"
    >;
    flavor: null | string;
  }>;
  charges: null | { size: number; rechargeDice: string; breakChance: number };
  rechargesAt: null | string;
  weightPounds: null | number;
  usesWielderDc: boolean;
  silvered: boolean;
  unbreakable: boolean;
  sentience: null | {
    senseRangeFeet: number;
    darkvision: boolean;
    speech: boolean;
    telepathy: boolean;
  };
  properties: Array<{
    material:
      | "ADAMANTINE"
      | "AGATE"
      | "AMBER"
      | "BLACK_ONYX"
      | "BLACK_PEARL"
      | "BLOOD"
      | "BONE"
      | "CHRYSOLITE"
      | "CLAY"
      | "COAL"
      | "COPPER"
      | "CRYSTAL"
      | "DIAMOND"
      | "DIRT"
      | "GLASS"
      | "GOLD"
      | "INCENSE"
      | "IRON"
      | "IVORY"
      | "JACINTH"
      | "JADE"
      | "LEAD"
      | "LODESTONE"
      | "MERCURY"
      | "MICA"
      | "MITHRIL"
      | "OPAL"
      | "PEARL"
      | "PERIDOT"
      | "PITCH"
      | "PLATINUM"
      | "QUARTZ"
      | "RUBY"
      | "SALT"
      | "SAND"
      | "SAPPHIRE"
      | "SILVER"
      | "STONE"
      | "SULFUR"
      | "SUNSTONE"
      | "WATER";
    text: string;
  }>;
};
export type QuoteResult<Quote> = { quote: null | Quote; problems: Array<Problem> };
export type TrapDesignInput = {
  name: string;
  kind?: undefined | null | "MECHANICAL" | "MAGIC_DEVICE" | "SPELL";
  trigger?:
    | undefined
    | null
    | "SPELL"
    | "LOCATION"
    | "MANUAL"
    | "PROXIMITY"
    | "TOUCH"
    | "TOUCH_ATTACHED"
    | "TIMED"
    | "SOUND"
    | "VISUAL";
  reset?: undefined | null | "MANUAL" | "NONE" | "REPAIR" | "AUTOMATIC";
  bypass?:
    | undefined
    | null
    | {
        kind: "LOCK" | "HIDDEN_SWITCH" | "HIDDEN_LOCK";
        searchDc?: undefined | null | number;
        disableDc?: undefined | null | number;
      };
  searchDc?: undefined | null | number;
  disableDc?: undefined | null | number;
  attack?:
    | undefined
    | null
    | {
        kind: "MELEE" | "RANGED";
        bonus?: undefined | null | number;
        touch?: undefined | null | boolean;
        count?: undefined | null | string | number;
        strengthBonus?: undefined | null | number;
      };
  reflexDc?: undefined | null | number;
  damage?: undefined | null | string | number;
  incidentalDamage?: undefined | null | boolean;
  pit?:
    | undefined
    | null
    | { depthFeet: number; spikes?: undefined | null | boolean; wide?: undefined | null | boolean };
  multipleTargets?: undefined | null | boolean;
  neverMiss?: undefined | null | boolean;
  liquid?: undefined | null | boolean;
  gas?: undefined | null | boolean;
  onsetRounds?: undefined | null | number;
  poison?: undefined | null | string;
  customPoison?:
    | undefined
    | null
    | {
        name: string;
        delivery: "CONTACT" | "INHALED" | "INJURY" | "INGESTED";
        saveDc: number;
        price: Coins;
        initial?:
          | undefined
          | null
          | ReadonlyArray<{
              kind:
                | "HIT_POINTS"
                | "ABILITY_DAMAGE"
                | "ABILITY_DRAIN"
                | "ABILITY_TO_ZERO"
                | "UNCONSCIOUSNESS"
                | "PARALYSIS";
              dice?: undefined | null | string | number;
              ability?:
                | undefined
                | null
                | "STRENGTH"
                | "DEXTERITY"
                | "CONSTITUTION"
                | "INTELLIGENCE"
                | "WISDOM"
                | "CHARISMA";
            }>;
        secondary?:
          | undefined
          | null
          | ReadonlyArray<{
              kind:
                | "HIT_POINTS"
                | "ABILITY_DAMAGE"
                | "ABILITY_DRAIN"
                | "ABILITY_TO_ZERO"
                | "UNCONSCIOUSNESS"
                | "PARALYSIS";
              dice?: undefined | null | string | number;
              ability?:
                | undefined
                | null
                | "STRENGTH"
                | "DEXTERITY"
                | "CONSTITUTION"
                | "INTELLIGENCE"
                | "WISDOM"
                | "CHARISMA";
            }>;
      };
  alchemicalItem?:
    undefined | null | { name: string; price: Coins; mimicsSpellLevel?: undefined | null | number };
  spells?:
    | undefined
    | null
    | ReadonlyArray<{
        name: string;
        level: number;
        casterLevel: number;
        componentCost?: undefined | null | string | number;
        inTrigger?: undefined | null | boolean;
        hired?: undefined | null | boolean;
        casterAbilityModifier?: undefined | null | number;
      }>;
  size?: undefined | null | "SMALL" | "MEDIUM" | "LARGE" | "HUGE";
  complexity?: undefined | null | "SIMPLE" | "MODERATE" | "DIFFICULT" | "COMPLEX";
  days?: undefined | null | number;
};
export type TrapGroupQuote = {
  link: TrapLink;
  parts: Array<TrapQuote>;
  challengeRatings: Array<number>;
  cost: Copper;
  upfrontCost: Copper;
  xpCost: number;
  days: number;
  lines: Array<QuoteLine>;
  rulings: Array<Ruling>;
};
export type TrapLink = "INDEPENDENT" | "DEPENDENT";
export type TrapQuote = {
  design: {
    name: string;
    kind: "MECHANICAL" | "MAGIC_DEVICE" | "SPELL";
    trigger:
      | "SPELL"
      | "LOCATION"
      | "MANUAL"
      | "PROXIMITY"
      | "TOUCH"
      | "TOUCH_ATTACHED"
      | "TIMED"
      | "SOUND"
      | "VISUAL";
    reset: null | "MANUAL" | "NONE" | "REPAIR" | "AUTOMATIC";
    bypass: null | {
      kind: "LOCK" | "HIDDEN_SWITCH" | "HIDDEN_LOCK";
      searchDc: null | number;
      disableDc: null | number;
    };
    searchDc: null | number;
    disableDc: null | number;
    attack: null | {
      kind: "MELEE" | "RANGED";
      bonus: null | number;
      touch: boolean;
      count: null | string;
      strengthBonus: number;
    };
    reflexDc: null | number;
    damage: null | string;
    incidentalDamage: boolean;
    pit: null | { depthFeet: number; spikes: boolean; wide: boolean };
    multipleTargets: boolean;
    neverMiss: boolean;
    liquid: boolean;
    gas: boolean;
    onsetRounds: null | number;
    poison: null | string;
    customPoison: null | {
      name: string;
      delivery: "CONTACT" | "INHALED" | "INJURY" | "INGESTED";
      saveDc: number;
      price: string;
      initial: Array<{
        kind:
          | "HIT_POINTS"
          | "ABILITY_DAMAGE"
          | "ABILITY_DRAIN"
          | "ABILITY_TO_ZERO"
          | "UNCONSCIOUSNESS"
          | "PARALYSIS";
        dice: null | string;
        ability:
          null | "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA";
      }>;
      secondary: Array<{
        kind:
          | "HIT_POINTS"
          | "ABILITY_DAMAGE"
          | "ABILITY_DRAIN"
          | "ABILITY_TO_ZERO"
          | "UNCONSCIOUSNESS"
          | "PARALYSIS";
        dice: null | string;
        ability:
          null | "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA";
      }>;
    };
    alchemicalItem: null | { name: string; price: string; mimicsSpellLevel: number };
    spells: Array<{
      name: string;
      level: number;
      casterLevel: number;
      componentCost: null | string;
      inTrigger: boolean;
      hired: boolean;
      casterAbilityModifier: null | number;
    }>;
    size: null | "SMALL" | "MEDIUM" | "LARGE" | "HUGE";
    complexity: null | "SIMPLE" | "MODERATE" | "DIFFICULT" | "COMPLEX";
    days: null | number;
  };
  ruleset: "REVISED" | "SONG_AND_SILENCE" | "SRD_35";
  reset: "MANUAL" | "NONE" | "REPAIR" | "AUTOMATIC";
  poison: null | {
    price: Copper;
    challengeRating: number;
    challengeLines: Array<{ rule: string; label: string; change: number }>;
    ratedBy: "TABLE" | "FORMULA";
    name: string;
    delivery: "CONTACT" | "INHALED" | "INJURY" | "INGESTED";
    saveDc: number;
    initial: Array<{
      kind:
        | "HIT_POINTS"
        | "ABILITY_DAMAGE"
        | "ABILITY_DRAIN"
        | "ABILITY_TO_ZERO"
        | "UNCONSCIOUSNESS"
        | "PARALYSIS";
      dice: null | string;
      ability:
        null | "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA";
    }>;
    secondary: Array<{
      kind:
        | "HIT_POINTS"
        | "ABILITY_DAMAGE"
        | "ABILITY_DRAIN"
        | "ABILITY_TO_ZERO"
        | "UNCONSCIOUSNESS"
        | "PARALYSIS";
      dice: null | string;
      ability:
        null | "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA";
    }>;
  };
  challengeRating: number;
  cost: Copper;
  days: number;
  averageDamage: number;
  rulings: Array<Ruling>;
  gmCalls: Array<Notice>;
  warnings: Array<Notice>;
  challengeLines: Array<{ rule: string; label: string; change: number }>;
  lines: Array<QuoteLine>;
  upfrontCost: Copper;
  xpCost: number;
  craftDc: null | number;
  size: null | "SMALL" | "MEDIUM" | "LARGE" | "HUGE";
  complexity: null | "SIMPLE" | "MODERATE" | "DIFFICULT" | "COMPLEX";
  searchDc: number;
  disableDc: number;
  saveDc: null | number;
};
export type QuoteOptions = { houseRules?: undefined | null | HouseRulesInput };
export type ItemQuoteOptions = {
  spells?: undefined | ReadonlyArray<CustomSpellInput>;
  houseRules?: undefined | null | HouseRulesInput;
};
