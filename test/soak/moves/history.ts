import type { Move, Moves } from "./move.js";

const undoNewest: Move = ({ standing }) => {
  const newest = standing.at(-1);
  return newest && { input: { eventId: newest.eventId }, undoes: 1 };
};

/** An event that the newest builds on goes only with it. */
const undoTwo: Move = ({ standing, dice }) => {
  const [older, newest] = [standing.at(-2), standing.at(-1)?.step.input];
  const subjectOf = (input?: Record<string, unknown>) =>
    input?.projectId ?? input?.itemId ?? input?.trapId;
  const cascade = !dice.oneIn(4);
  const isBuiltOn =
    subjectOf(newest) !== undefined && subjectOf(newest) === subjectOf(older?.step.input);
  return (
    isBuiltOn && { input: { eventId: older?.eventId, cascade }, isRefused: !cascade, undoes: 2 }
  );
};

/** Nothing builds on a payment, but its gold may have been spent since. */
const undoPayment: Move = ({ standing, dice }) => {
  const payment = dice.pick(standing.filter(({ step }) => "amount" in step.input));
  return (
    payment && {
      input: { eventId: payment.eventId },
      isFinal: true,
      gold: payment.step.gold?.map(([id, cp]) => [id, -cp]),
    }
  );
};

export const HISTORY: Moves = {
  undoEvent: [14, (turn) => undoTwo(turn) || (turn.dice.oneIn(5) ? undoPayment : undoNewest)(turn)],
  amendEvent: [
    1,
    ({ standing, dice, word }) => {
      const event = dice.pick(standing);
      return event && { input: { eventId: event.eventId, newMemo: word } };
    },
  ],
};
