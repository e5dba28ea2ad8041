/**
 * Whether JSON text has more than about `max` values, found without building them: parsing a few
 * megabytes of tiny values would hold up the server. The text need not be valid.
 */
export function hasMoreValuesThan(json: string, max: number): boolean {
  if (json.length <= max) return false;
  let values = 0;
  let isInString = false;
  for (let index = 0; index < json.length && values <= max; index++) {
    const character = json[index];
    if (character === "\\") index++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && (character === "," || character === "[" || character === "{")) values++;
  }
  return values > max;
}
