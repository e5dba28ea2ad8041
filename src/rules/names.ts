import { distance } from "fastest-levenshtein";

/** What two spellings of a name share, whatever their case, spacing, accents or punctuation. */
export function nameKey(name: string): string {
  // Unicode's tables are slow, and most names have no need of them.
  if (!/[^ -~]/.test(name)) return name.toLowerCase().replace(/[^a-z0-9]/g, "");
  return name
    .replace(/[ʼʻ´]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Up to three known names that the writer may have meant, nearest first. */
export function nearestNames(name: string, known: Iterable<string>): string[] {
  const key = nameKey(name);
  const tolerance = Math.max(2, Math.floor(key.length / 3));
  return [...known]
    .map((candidate) => {
      const candidateKey = nameKey(candidate);
      const couldBeNear = Math.abs(key.length - candidateKey.length) <= tolerance;
      const gap = couldBeNear ? distance(key, candidateKey) : Infinity;
      const overlaps =
        (key.length > 2 && candidateKey.includes(key)) ||
        (candidateKey.length * 2 > key.length && key.includes(candidateKey));
      return { candidate, gap: overlaps ? Math.min(gap, tolerance) : gap };
    })
    .filter(({ gap }) => gap <= tolerance)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}
