/** VERY_RARE is "Very rare". */
export function inWords(name: string): string {
  return capitalised(name.replaceAll("_", " ").toLowerCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function mentions(text: string, search: string): boolean {
  return text.toLowerCase().includes(search.trim().toLowerCase());
}

export function days(count: number): string {
  return counted(count, "day");
}

export const signed = new Intl.NumberFormat("en", { signDisplay: "always" });

export const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

/** When something happened in the game. Null for an event from before the campaign had a clock. */
export function gameDay(event: { gameDate: string | null; day: number | null }): string | null {
  return event.gameDate ?? (event.day === null ? null : `Day ${event.day}`);
}

const momentFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

export function moment(at: string): string {
  return momentFormat.format(new Date(at));
}

/** ["design", "spells", "0", "casterLevel"] is "Spells #1 caster level". */
export function fieldInWords(path: string[]): string {
  const steps = path
    .filter((step) => step !== "design")
    .map((step) => (/^\d+$/.test(step) ? `#${Number(step) + 1}` : step.replace(/[A-Z]/g, " $&")));
  return capitalised(steps.join(" ").toLowerCase());
}
