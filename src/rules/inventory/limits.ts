export const MAX_STACK = 1_000_000;
/** For each character, and for the stash. A stack counts as one. */
export const MAX_ITEMS_HELD = 100_000;
export const MAX_ATTUNEMENT_SLOTS = 100;
