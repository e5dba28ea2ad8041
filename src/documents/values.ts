// The plain values of documents and archives, each bounded by what both databases and the API can hold.
import { z } from "zod";
import { copper, type Copper, gp } from "../rules/money.js";
import { repairName } from "../rules/traps/building.js";
import { MAX_NAME_LENGTH, wholeNumber } from "../rules/validation.js";

export const MAX_BALANCE: Copper = gp(1_000_000_000_000);
export const MAX_BANKED_DAYS = 1_000_000_000;
const MAX_INT = 2 ** 31 - 1;

export const integer = wholeNumber(-MAX_INT, MAX_INT);
export const count = wholeNumber(0, MAX_INT);
export const positive = wholeNumber(1, MAX_INT);

export const amount = wholeNumber(0, MAX_BALANCE).transform(copper);
export const signedAmount = wholeNumber(0 - MAX_BALANCE, MAX_BALANCE).transform(copper);

/** Taken as it stands: nothing is trimmed or tidied. */
export const text = z
  .string()
  .refine((value) => !/[\0\p{Cs}]/u.test(value), "must not hold NUL or half a surrogate pair");

function line(maxLength: number): z.ZodString {
  return text
    .max(maxLength, `must have at most ${maxLength} characters`)
    .refine((value) => value.trim() !== "", "must not be blank")
    .refine((value) => !/\p{Cc}/u.test(value), "must be one line, with no control characters");
}

export const name = line(MAX_NAME_LENGTH);
/** A repair is named after its trap. */
export const projectName = line(repairName("").length + MAX_NAME_LENGTH);

export const time = z.iso
  .datetime({ offset: true, error: "must be a time such as 2024-05-01T18:30:00.000Z" })
  .transform((iso) => new Date(iso))
  .refine(
    (date) => date.getTime() >= 0 && date.getUTCFullYear() <= 9999,
    "must be in the years 1970 to 9999",
  );
