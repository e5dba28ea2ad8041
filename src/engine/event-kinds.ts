/** The engine can't import the features, so `campaign/features.ts` adds their types to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Declared {}

export type EventKind = Declared["eventKind"];
