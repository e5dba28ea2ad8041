import { distance } from "fastest-levenshtein";

/** What two spellings of a name share, whatever their case, spacing, accents or punctuation. */
export function nameKey(name: string): string {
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
      const gap = distance(key, candidateKey);
      const isPartOfIt = key.length > 2 && candidateKey.includes(key);
      return { candidate, gap: isPartOfIt ? Math.min(gap, tolerance) : gap };
    })
    .filter(({ gap }) => gap <= tolerance)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}
