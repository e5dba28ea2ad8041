export const MAX_STACK = 1_000_000;
/** For each character, and for the stash. A stack counts as one. */
export const MAX_ITEMS_HELD = 100_000;
export const MAX_ATTUNEMENT_SLOTS = 100;
/** Things with uses or attunement are an item each, so few come at once. */
export const MAX_SEPARATE_PIECES = 100;
export const MAX_SUPPLIES = 50;
