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
export declare const publishedTraps: (
  filter?: undefined | null | PublishedTrapFilter,
) => Array<PublishedTrap>;
export type Coins = string | number;
export declare const itemCard: (
  quote: ItemQuote,
  name?: undefined | string,
  isSpent?: undefined | boolean,
) => string;
export type Copper = number & { unit: "cp" };
export declare const formatMoney: (amount: Copper) => string;
export type Notice = { message: string; path: Array<string> };
export type Problem = {
  code: ProblemCode;
  reason: string;
  params: object;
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
  | "MISSING_SUPPLY"
  | "INSUFFICIENT_GOLD"
  | "INSUFFICIENT_DOWNTIME"
  | "CRAFT_CHECK_NEEDED"
  | "COST_ABOVE_LIMIT"
  | "NEEDS_GM"
  | "WRONG_STATE"
  | "STALE"
  | "IDEMPOTENCY_CONFLICT";
export type QuoteLine = { rule: string; label: string; cost: Copper; days: number };
export type Ruling = { id: string; text: string };
export type TrapSeverity = "SETBACK" | "DANGEROUS" | "DEADLY";
export declare const trapSeverity: (
  quote: { averageDamage: number } & {
    design?:
      | undefined
      | {
          name: string;
          kind: "SPELL" | "MECHANICAL" | "MAGIC_DEVICE";
          trigger:
            | "SPELL"
            | "VISUAL"
            | "LOCATION"
            | "MANUAL"
            | "PROXIMITY"
            | "TOUCH"
            | "TOUCH_ATTACHED"
            | "TIMED"
            | "SOUND";
          reset: null | "MANUAL" | "REPAIR" | "NONE" | "AUTOMATIC";
          bypass: null | {
            kind: "LOCK" | "HIDDEN_SWITCH" | "HIDDEN_LOCK";
            searchDc: null | number;
            disableDc: null | number;
          };
          searchDc: null | number;
          disableDc: null | number;
          attack: null | {
            kind: "RANGED" | "MELEE";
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
                | "ABILITY_DAMAGE"
                | "HIT_POINTS"
                | "ABILITY_DRAIN"
                | "ABILITY_TO_ZERO"
                | "UNCONSCIOUSNESS"
                | "PARALYSIS";
              dice: null | string;
              ability:
                | null
                | "STRENGTH"
                | "DEXTERITY"
                | "CONSTITUTION"
                | "INTELLIGENCE"
                | "WISDOM"
                | "CHARISMA";
            }>;
            secondary: Array<{
              kind:
                | "ABILITY_DAMAGE"
                | "HIT_POINTS"
                | "ABILITY_DRAIN"
                | "ABILITY_TO_ZERO"
                | "UNCONSCIOUSNESS"
                | "PARALYSIS";
              dice: null | string;
              ability:
                | null
                | "STRENGTH"
                | "DEXTERITY"
                | "CONSTITUTION"
                | "INTELLIGENCE"
                | "WISDOM"
                | "CHARISMA";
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
    challengeRating?: undefined | number;
  },
  level: number,
) => TrapSeverity;
export type FifthEditionTrap = {
  saveDc: null | number;
  saveAbility:
    null | "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA";
  poisonSaveDc: null | number;
  poisonSaveAbility:
    null | "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA";
  attackBonus: null | number;
  detectDc: number;
  disarmDc: number;
  averageDamage: number;
  statBlock: string;
  rulings: Array<Ruling>;
};
export declare const fifthEditionTrap: (quote: TrapQuote) => FifthEditionTrap;
export declare const lairSheet: (
  location: string,
  traps: ReadonlyArray<LairTrap>,
  __2?: undefined | { fifthEdition?: undefined | boolean },
) => string;
export declare const lairTotals: (traps: ReadonlyArray<LairTrap>) => { cost: Copper; days: number };
export type LairTrap = {
  name: string;
  status: "DESIGNED" | "UNDER_CONSTRUCTION" | "ARMED" | "SPRUNG" | "DISABLED";
  quote: null | TrapQuote;
  group?:
    | undefined
    | null
    | {
        groupId: string;
        name: string;
        link: TrapLink;
        parts: ReadonlyArray<string>;
        index: number;
      };
};
export type CustomSpellInput = {
  name: string;
  level: number;
  school:
    | "ILLUSION"
    | "ABJURATION"
    | "CONJURATION"
    | "DIVINATION"
    | "ENCHANTMENT"
    | "EVOCATION"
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
  catalogue?: undefined | null | "SRD_52" | "SRD_51";
  itemRuleset?: undefined | null | "SRD_52" | "LETS_GET_CRAFTY" | "XANATHAR";
  openRarity?:
    | undefined
    | null
    | "RARE"
    | "VERY_RARE"
    | "UNCOMMON"
    | "MUNDANE"
    | "COMMON"
    | "LEGENDARY"
    | "ARTIFACT";
  trapRuleset?: undefined | null | "REVISED" | "SONG_AND_SILENCE" | "SRD_35";
  downtimeMode?: undefined | null | "OPEN" | "BANKED";
  daysPerWeek?: undefined | null | number;
  workdaysPerWeek?: undefined | null | number;
  maxAssistants?: undefined | null | number;
  cancelRefundPercent?: undefined | null | number;
  trustPlayers?: undefined | null | boolean;
  lockSheets?: undefined | null | boolean;
  sharedTreasury?: undefined | null | boolean;
  openMarket?: undefined | null | boolean;
  itemTables?:
    | undefined
    | null
    | {
        scrolls?: undefined | null | ReadonlyArray<{ days: number; cost: Coins; level: number }>;
        rarities?:
          | undefined
          | null
          | ReadonlyArray<{
              cost: Coins;
              days: number;
              rarity:
                "RARE" | "VERY_RARE" | "UNCOMMON" | "MUNDANE" | "COMMON" | "LEGENDARY" | "ARTIFACT";
            }>;
        listedItems?: undefined | null | ReadonlyArray<{ cost: Coins; days: number; name: string }>;
        tiers?:
          | undefined
          | null
          | ReadonlyArray<{
              rarity:
                "RARE" | "VERY_RARE" | "UNCOMMON" | "MUNDANE" | "COMMON" | "LEGENDARY" | "ARTIFACT";
              minimumBonus: number;
            }>;
      };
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
    source?: undefined | null | "CRAFTED" | "BOUGHT" | "OWNED";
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
          | "ILLUSION"
          | "ABJURATION"
          | "CONJURATION"
          | "DIVINATION"
          | "ENCHANTMENT"
          | "EVOCATION"
          | "NECROMANCY"
          | "TRANSMUTATION";
        componentCost?: undefined | null | string | number;
        usage?:
          | undefined
          | null
          | "SINGLE_USE"
          | "AT_WILL"
          | "LIMITED"
          | "ONCE_PER_DAY"
          | "THRICE_PER_DAY"
          | "CHARGES";
        uses?: undefined | null | number;
        constant?: undefined | null | boolean;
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
        origin?: undefined | null | "MAGICAL_CREATURE" | "ORDINARY" | "MAGICAL_LOCATION";
        choice?: undefined | null | string;
      }>;
  ingredients?:
    undefined | null | ReadonlyArray<{ name: string; quantity?: undefined | null | number }>;
  listedItem?: undefined | null | string;
  listedRarity?:
    | undefined
    | null
    | "RARE"
    | "VERY_RARE"
    | "UNCOMMON"
    | "MUNDANE"
    | "COMMON"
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
  savedWorkshop?: undefined | null | string;
  quantity?: undefined | null | number;
};
export type ItemQuote = {
  design: {
    name: string;
    base: {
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
      source: "CRAFTED" | "BOUGHT" | "OWNED";
      price: null | string;
      suited: boolean;
    };
    spells: Array<{
      name: string;
      level: null | number;
      school:
        | null
        | "ILLUSION"
        | "ABJURATION"
        | "CONJURATION"
        | "DIVINATION"
        | "ENCHANTMENT"
        | "EVOCATION"
        | "NECROMANCY"
        | "TRANSMUTATION";
      componentCost: null | string;
      usage: "SINGLE_USE" | "AT_WILL" | "LIMITED" | "ONCE_PER_DAY" | "THRICE_PER_DAY" | "CHARGES";
      uses: null | number;
      constant: boolean;
      copy: "SCROLL" | "KNOWN";
      copyCost: null | string;
      flavor: null | string;
    }>;
    chargePool: "THREE" | "TEN" | "TWENTY" | "FIFTY";
    materials: Array<{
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
      amount: null | string;
      origin: "MAGICAL_CREATURE" | "ORDINARY" | "MAGICAL_LOCATION";
      choice: null | string;
    }>;
    ingredients: Array<{ name: string; quantity: number }>;
    listedItem: null | string;
    listedRarity:
      null | "RARE" | "VERY_RARE" | "UNCOMMON" | "MUNDANE" | "COMMON" | "LEGENDARY" | "ARTIFACT";
    requiresAttunement: null | boolean;
    rechargesAt: string;
    workshop: null | { name: null | string; costPercent: number; timePercent: number };
    savedWorkshop: null | string;
    quantity: number;
  };
  edition: "SRD_52" | "SRD_51";
  ruleset: "SRD_52" | "LETS_GET_CRAFTY" | "XANATHAR";
  cost: Copper;
  days: number;
  workweeks: number;
  marketValue: null | Copper;
  totalSpellLevels: number;
  tier: {
    rarity: "RARE" | "VERY_RARE" | "UNCOMMON" | "MUNDANE" | "COMMON" | "LEGENDARY" | "ARTIFACT";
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
  requirements: {
    arcana: boolean;
    baseTools: Array<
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
    baseMinimumBonus: number;
    spells: "KNOWN" | "KNOWN_OR_COPIED" | "NOT_NEEDED";
    schoolArcana: boolean;
  };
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
  ownListing?: undefined | { description: null | string; spells: Array<string> };
  requiresAttunement: boolean;
  spells: Array<{
    name: string;
    level: number;
    school:
      | null
      | "ILLUSION"
      | "ABJURATION"
      | "CONJURATION"
      | "DIVINATION"
      | "ENCHANTMENT"
      | "EVOCATION"
      | "NECROMANCY"
      | "TRANSMUTATION";
    usage: "SINGLE_USE" | "AT_WILL" | "LIMITED" | "ONCE_PER_DAY" | "THRICE_PER_DAY" | "CHARGES";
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
    constant?: undefined | true;
  }>;
  charges: null | { size: number; rechargeDice: string; breakChance: number };
  powers: null | {
    charges: null | {
      size: number;
      sizeDice?: undefined | string;
      unit?: undefined | string;
      rechargeDice: null | string;
      restDays?: undefined | number;
      breakChance: number;
    };
    spells: Array<{
      name: string;
      level: number;
      usage:
        null | "SINGLE_USE" | "AT_WILL" | "LIMITED" | "ONCE_PER_DAY" | "THRICE_PER_DAY" | "CHARGES";
      uses: null | number;
      chargesSpent: null | number;
      saveDc: null | number;
    }>;
    rechargesAt: null | string;
    end?: undefined | "CONSUMED" | "DESTROYED" | "STAYS_MAGICAL";
  };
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
export type PublishedTrap = {
  name: string;
  design: {
    name: string;
    kind: "SPELL" | "MECHANICAL" | "MAGIC_DEVICE";
    trigger:
      | "SPELL"
      | "VISUAL"
      | "LOCATION"
      | "MANUAL"
      | "PROXIMITY"
      | "TOUCH"
      | "TOUCH_ATTACHED"
      | "TIMED"
      | "SOUND";
    reset: null | "MANUAL" | "REPAIR" | "NONE" | "AUTOMATIC";
    bypass: null | {
      kind: "LOCK" | "HIDDEN_SWITCH" | "HIDDEN_LOCK";
      searchDc: null | number;
      disableDc: null | number;
    };
    searchDc: null | number;
    disableDc: null | number;
    attack: null | {
      kind: "RANGED" | "MELEE";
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
          | "ABILITY_DAMAGE"
          | "HIT_POINTS"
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
          | "ABILITY_DAMAGE"
          | "HIT_POINTS"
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
  printedChallengeRating: number;
  printedCost: Copper;
  printedXpCost: number;
  note: null | string;
};
export type PublishedTrapFilter = {
  name?: undefined | null | string;
  challengeRating?: undefined | null | number;
  kind?: undefined | null | "SPELL" | "MECHANICAL" | "MAGIC_DEVICE";
};
export type QuoteResult<Quote> = { quote: null | Quote; problems: Array<Problem> };
export type TrapDesignInput = {
  name: string;
  kind?: undefined | null | "SPELL" | "MECHANICAL" | "MAGIC_DEVICE";
  trigger?:
    | undefined
    | null
    | "SPELL"
    | "VISUAL"
    | "LOCATION"
    | "MANUAL"
    | "PROXIMITY"
    | "TOUCH"
    | "TOUCH_ATTACHED"
    | "TIMED"
    | "SOUND";
  reset?: undefined | null | "MANUAL" | "REPAIR" | "NONE" | "AUTOMATIC";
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
        kind: "RANGED" | "MELEE";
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
                | "ABILITY_DAMAGE"
                | "HIT_POINTS"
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
                | "ABILITY_DAMAGE"
                | "HIT_POINTS"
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
    kind: "SPELL" | "MECHANICAL" | "MAGIC_DEVICE";
    trigger:
      | "SPELL"
      | "VISUAL"
      | "LOCATION"
      | "MANUAL"
      | "PROXIMITY"
      | "TOUCH"
      | "TOUCH_ATTACHED"
      | "TIMED"
      | "SOUND";
    reset: null | "MANUAL" | "REPAIR" | "NONE" | "AUTOMATIC";
    bypass: null | {
      kind: "LOCK" | "HIDDEN_SWITCH" | "HIDDEN_LOCK";
      searchDc: null | number;
      disableDc: null | number;
    };
    searchDc: null | number;
    disableDc: null | number;
    attack: null | {
      kind: "RANGED" | "MELEE";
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
          | "ABILITY_DAMAGE"
          | "HIT_POINTS"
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
          | "ABILITY_DAMAGE"
          | "HIT_POINTS"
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
  reset: "MANUAL" | "REPAIR" | "NONE" | "AUTOMATIC";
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
        | "ABILITY_DAMAGE"
        | "HIT_POINTS"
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
        | "ABILITY_DAMAGE"
        | "HIT_POINTS"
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
