/** A day as the table would say it: by its date, where there is a calendar. */
export function dayName(day: number, date: string | null): string {
  return date ?? `day ${day.toLocaleString("en")}`;
}
