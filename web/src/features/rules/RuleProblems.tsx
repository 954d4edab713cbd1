import type { QueryProblem } from "../../generated/swift";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { t } from "./strings";

/** Says what is wrong with some rules. Playlists that do not exist only count as empty, and are named together. */
export function RuleProblems({ problems }: { problems: QueryProblem[] }): JSX.Element {
  const missing = problems.filter(({ kind }) => kind === "missingPlaylist").map(({ name }) => name);
  const named = [...missing.slice(0, 3), ...(missing.length > 3 ? [common.andMore(missing.length - 3)] : [])];
  return (
    <>
      {problems.map(
        (problem) =>
          problem.kind !== "missingPlaylist" && (
            <Problem key={problem.name} text={t.problems[problem.kind](common.problemSubject(problem))} />
          ),
      )}
      {missing.length > 0 && (
        <p className="quiet rule-note">{t.missingPlaylists(missing.length, named.join(", "))}</p>
      )}
    </>
  );
}

/** A playlist that does not exist is no fault: it counts as empty. */
export function hasFault(problems: QueryProblem[] = []): boolean {
  return problems.some(({ kind }) => kind !== "missingPlaylist");
}
