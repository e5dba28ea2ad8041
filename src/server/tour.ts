// GraphiQL's opening tabs. The sample campaign has fixed ids, so each runs as it stands.

const HAT = `{
      name: "Hat of Disguise"
      listedItem: "Hat of Disguise"
      base: { name: "Hat", kind: CLOTHING, suited: true }
      spells: [{ name: "Disguise Self", usage: AT_WILL }]
      materials: [{ material: GOLD }]
    }`;

const QUOTE_THE_HAT = `# What does a Hat of Disguise cost to make?
# Press the play button.
query QuoteTheHat {
  quoteItem(
    design: ${HAT}
  ) {
    quote {
      cost { text }
      days
      tier { rarity minimumBonus }
      lines { label cost { text } days }
      rulings { text }
      card
    }
    problems { code message }
  }
}`;

const MEET_THE_PARTY = `# The sample campaign. It needs a token, such as
# the one in the link printed at start-up.
query Party {
  campaign(id: "sample") {
    name
    treasury { balance { text } }
    characters {
      nodes {
        id
        name
        proficiencies {
          tool craftingBonus tier { rarity }
          nextTier { rarity } bonusToNextTier
        }
        purse {
          balance { text }
          entries(first: 3) {
            nodes { amount { text } event { summary } }
          }
        }
        projects(status: IN_PROGRESS) {
          nodes { id name daysRemaining }
        }
      }
    }
  }
}`;

const START_A_PROJECT = `# The weaver pays for the hat. The key makes a retry
# safe: run this twice, and it is paid once.
mutation Start {
  startItemProject(input: {
    characterId: "sample_weaver"
    idempotencyKey: "tour-hat"
    design: ${HAT}
  }) {
    project {
      id name paid { text } daysRemaining
      crafter { purse { balance { text } } }
    }
    problems { code message }
  }
}`;

const LOG_DAYS = `# The evoker puts another week into a wand.
# Run it until the wand is finished.
mutation LogDays {
  logDowntime(input: {
    projectId: "sample_wand"
    days: 5
    goldSpent: "4 gp 5 sp"
    memo: "Lodging"
  }) {
    event { summary }
    project {
      status progress workweeksRemaining
      items { name card }
    }
    problems { code message }
  }
}`;

const THREE_WEEKS_PASS = `# Everyone follows their plan, and the evoker pays
# for lodging. Add dryRun: true to only look.
mutation ThreeWeeks {
  planDowntime(input: {
    characterId: "sample_evoker"
    lifestyle: COMFORTABLE
  }) {
    character { plan { name finishesOn } }
    problems { code message }
  }
  passTime(input: { campaignId: "sample", days: 21 }) {
    events { summary }
    reports {
      character { name }
      daysWorked daysIdle spent { text } completed
    }
    problems { code message }
  }
}`;

const CRAFT_FROM_LOOT = `# The dragon's hoard is in the party's stash.
# What does a wand cost with its rubies and scroll?
query Loot {
  campaign(id: "sample") {
    stash { nodes { id name quantity value { text } } }
  }
  quoteItem(
    design: {
      name: "Dragonfire wand"
      base: { name: "Wand" }
      spells: [{ name: "Burning Hands", usage: CHARGES }]
      materials: [{ material: RUBY, amount: "200 gp" }]
    }
    supplies: [
      { itemId: "sample_rubies", quantity: 2 }
      { itemId: "sample_scroll" }
    ]
  ) {
    quote { cost { text } lines { label cost { text } } }
    problems { code message }
  }
}`;

const PREVIEW = `# What would this do? A dry run stores nothing, and gives
# the outcomes that events and webhooks would have.
mutation Preview {
  applyChanges(input: {
    campaignId: "sample"
    dryRun: true
    changes: [
      { giveItem: { itemId: "sample_scales", toOwnerId: "sample_smith" } }
      { transferGold: { fromOwnerId: "sample_smith", toOwnerId: "sample", amount: 40 } }
    ]
  }) {
    outcomes {
      summary
      gold { ownerName amount { text } balanceAfter { text } }
      items { ownerName name quantity }
    }
    problems { code message }
  }
}`;

const PROPOSE_A_TRADE = `# A trade that waits for the smith's player. Nothing moves
# until answerProposal accepts it, and then all of it does.
mutation Propose {
  createProposal(input: {
    campaignId: "sample"
    idempotencyKey: "tour-trade"
    toCharacterId: "sample_smith"
    note: "The wand, for 300 gp?"
    changes: [
      { giveItem: { itemId: "sample_missiles", toOwnerId: "sample_smith" } }
      { transferGold: { fromOwnerId: "sample_smith", toOwnerId: "sample", amount: 300 } }
    ]
  }) {
    proposal { id status outcomes { summary } }
    problems { code message }
  }
}`;

const GO_SHOPPING = `# The GM opens a shop, and the smith buys from it.
# "$0" is what the first change made.
mutation Shop {
  applyChanges(input: {
    campaignId: "sample"
    idempotencyKey: "tour-shop"
    changes: [
      { saveShop: {
        campaignId: "sample", name: "The Anvil", open: true
        equipment: [WEAPON], pricePercent: 120
      } }
      { buyFromShop: { shopId: "$0", ownerId: "sample_smith", name: "Warhammer" } }
    ]
  }) {
    summaries
    problems { code message }
  }
}`;

const WHEN_CAN_I_HAVE_IT = `# When could the weaver pay for the hat, and wear it?
query Forecast {
  quoteItem(
    campaignId: "sample"
    design: ${HAT}
  ) {
    quote {
      forecast(characterId: "sample_weaver") {
        shortfall { text } affordableOn finishesOn
      }
    }
  }
}`;

const WHAT_CAN_I_MAKE = `# What can the weaver make with 500 gp and 10 days?
# Each designJson can go straight to startItemProject.
query WhatCanIMake {
  character(id: "sample_weaver") {
    craftableItems(
      maxCost: "500 gp", maxDays: 10
      first: 5, descending: true
    ) {
      nodes {
        design { name }
        quote { cost { text } days }
        needsGm
        designJson
      }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

const WHO_CAN_MAKE_IT = `# Who can make this sword?
# For those who can't, what would it take?
query WhoCanMake {
  quoteItem(
    design: {
      name: "Longsword of one bright hour"
      base: { name: "Longsword", source: BOUGHT }
      spells: [{ name: "Magic Weapon" }]
    }
  ) {
    quote {
      crafters(campaignId: "sample") {
        nodes {
          character { name }
          eligibility {
            eligible
            problems { message }
            advice { text }
          }
        }
      }
    }
  }
}`;

const PIT = `{
      name: "Spiked pit"
      reflexDc: 20
      pit: { depthFeet: 40, spikes: true }
    }`;

const QUOTE_A_TRAP = `# A trap's Challenge Rating and price.
# Try trapRuleset: SRD_35 too.
query Trap {
  quoteTrap(
    design: ${PIT}
    houseRules: { trapRuleset: REVISED }
  ) {
    quote {
      statBlock
      challengeLines { label change }
      lines { label cost { text } days }
    }
    problems { code message }
  }
}`;

const TUNE_A_TRAP = `# The cheapest ways to make that pit CR 5.
query Tune {
  tuneTrap(
    design: ${PIT}
    challengeRating: 5
    vary: [SEARCH_DC, REFLEX_DC, PIT_DEPTH]
    first: 3
  ) {
    options {
      changes { knob from to }
      quote { cost { text } days }
    }
    problems { code message }
  }
}`;

const WILL_IT_KILL = `# Will it kill the rogue?
# The odds are exact, not sampled.
query Odds {
  quoteTrap(
    design: ${PIT}
  ) {
    quote {
      odds(target: {
        armorClass: 16, reflexBonus: 7, hitPoints: 24
      }) {
        meanDamage
        unharmedChance
        dropChance
      }
    }
  }
}`;

const SPRING_A_TRAP = `# Someone falls into the kobold's pit,
# and the kobold resets it.
mutation Spring {
  springTrap(input: { trapId: "sample_pit" }) {
    trap { name location status nextActions }
    problems { code message }
  }
  resetTrap(input: { trapId: "sample_pit" }) {
    event { summary }
    problems { code message }
  }
}`;

const FOLLOW_THE_CAMPAIGN = `# Press play, then change the sample campaign in another
# window. After a restart of the server, this page
# resumes by sending the last cursor as $after.
subscription Follow($after: String) {
  campaignEvents(campaignId: "sample", after: $after) {
    cursor
    summary
    characters { name purse { balance { text } } }
  }
}`;

/** Documents of one named operation each. Those that name the sample are left out without it. */
export function tourTabs(hasSample: boolean): string[] {
  const tabs = [
    QUOTE_THE_HAT,
    MEET_THE_PARTY,
    START_A_PROJECT,
    LOG_DAYS,
    THREE_WEEKS_PASS,
    CRAFT_FROM_LOOT,
    PREVIEW,
    PROPOSE_A_TRADE,
    GO_SHOPPING,
    WHAT_CAN_I_MAKE,
    WHEN_CAN_I_HAVE_IT,
    WHO_CAN_MAKE_IT,
    QUOTE_A_TRAP,
    TUNE_A_TRAP,
    WILL_IT_KILL,
    SPRING_A_TRAP,
    FOLLOW_THE_CAMPAIGN,
  ];
  return tabs.filter((tab) => hasSample || !tab.includes('"sample'));
}
