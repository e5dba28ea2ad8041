import { createContext, type ReactNode, use } from "react";
import type { Problem } from "../api/problems.js";
import { fieldInWords } from "../words.js";

/** A form's problems. Each field shows those with its path. */
export const ProblemsContext = createContext<Problem[]>([]);

export function useProblemsAt(path: string): Problem[] {
  return use(ProblemsContext).filter((problem) => problem.path.join(".") === path);
}

export function Problems({ id, problems }: { id?: string; problems: Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul id={id} className="problems">
      {problems.map((problem, index) => (
        <li key={index}>{sentenceOf(problem)}</li>
      ))}
    </ul>
  );
}

/** Beside the submit button, as some problems belong to no field or to one that is out of view. */
export function ProblemSummary({ problems }: { problems: Problem[] }): ReactNode {
  return (
    <div className="summary" role="alert">
      <Problems problems={problems} />
    </div>
  );
}

/** A message may open with its path: "design.spells.0.name" reads as "Spells #1 name". */
function sentenceOf({ message, path }: Problem): ReactNode {
  const prefix = `${path.join(".")} `;
  const text = message.startsWith(prefix)
    ? `${fieldInWords(path)} ${message.slice(prefix.length)}`
    : message;
  return text.split("`").map((part, index) => (index % 2 ? <em key={index}>{part}</em> : part));
}
