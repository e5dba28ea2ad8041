/** The engine can't import the features, so each adds its own kinds to this, under its name. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface EventKinds {}

export type EventKind = EventKinds[keyof EventKinds];
