// Descriptions of the fields that several types and inputs have for their clients' sake.
import { MAX_METADATA_BYTES, MAX_METADATA_DEPTH } from "../documents/client-data.js";
import { formatNumber } from "../rules/wording.js";

export const VERSION =
  "Rises with each event that changes it, an undo too. Pass it as an edit's `expectedVersion`.";
export const EXPECTED_VERSION =
  "The `version` that was read. The edit is refused as `STALE` if that has changed.";
export const EXPECTED_VERSION_OR_0 = `${EXPECTED_VERSION} 0 expects none of this name.`;

export const EXTERNAL_ID = "Its id in another program. It need not be unique.";
export const NEW_EXTERNAL_ID = `${EXTERNAL_ID} Null clears it.`;
export const BY_EXTERNAL_ID = "Only those with exactly this `externalId`.";

export const METADATA = "A client's own data. Whoever sees its owner can read it.";
export const NEW_METADATA = `${METADATA} It is replaced whole, and null clears it. At most ${formatNumber(MAX_METADATA_BYTES)} bytes as JSON, nested ${MAX_METADATA_DEPTH} deep.`;
