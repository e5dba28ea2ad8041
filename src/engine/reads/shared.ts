import type { Database, Queries, SharedWork } from "../../db/database.js";

/**
 * A read that all who ask the same at the same time make once, and whose result they must not
 * change. Nothing is kept, and nobody joins a read that has begun, so none is staler than its own.
 */
export function sharedRead<Question, Answer>(
  read: (db: Queries, question: Question) => Promise<Answer>,
): (db: Database, question: Question) => Promise<Answer> {
  const work: SharedWork<Question, Answer> = (db, questions) => {
    const answers = new Map<string, Promise<Answer>>();
    return Promise.all(
      questions.map((question) => {
        const key = JSON.stringify(question);
        const answer = answers.get(key) ?? read(db.read, question);
        answers.set(key, answer);
        return answer;
      }),
    );
  };
  return (db, question) => db.gather(work, question);
}
