// An event is no entity, but its notes can be amended, and so it can be the subject of an effect.
import type * as rows from "../db/models.js";
import { text } from "../documents/values.js";
import type { AnyRow, Subject } from "./entity.js";
import { searchTextOf } from "./search-text.js";

const changeable = { memo: text.nullable(), gameDate: text.nullable() };

export const EVENT: Subject<"event", typeof changeable> = {
  table: "event",
  noun: "event",
  changeable: () => changeable,
  undoWaitsFor: "later changes to the same columns",
  derive: (row) => ({ searchText: searchTextOf(row as AnyRow & rows.Event) }),
};
