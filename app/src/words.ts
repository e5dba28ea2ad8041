/** VERY_RARE is "Very rare". */
export function inWords(name: string): string {
  return capitalised(name.replaceAll("_", " ").toLowerCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function days(count: number): string {
  return `${count.toLocaleString("en")} ${Math.abs(count) === 1 ? "day" : "days"}`;
}

export const signed = new Intl.NumberFormat("en", { signDisplay: "always" });

export const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
