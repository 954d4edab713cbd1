import "./DataHealth.css";
import { useState } from "react";
import type { DataHealth } from "../../generated/swift";
import { Button, IconButton } from "../../ui/Button";
import { byteSize } from "../../ui/byteSize";
import { Card } from "../../ui/Card";
import { dateAndTime } from "../../ui/formatTime";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useQuery, useQueryIfAny } from "../../ui/useQuery";
import { useRoute, useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

const words = t.dataHealth;

interface Problem {
  kind: keyof typeof words.problems;
  cause?: string;
}

/** The worst first. */
function problemsOf(health: DataHealth | undefined): Problem[] {
  const problems: Problem[] = [];
  if (health?.databaseDamage) {
    problems.push({ kind: "damage", cause: common.failureDetail(health.databaseDamage, undefined) });
  }
  if (health?.backupFailure) {
    problems.push({ kind: "backup", cause: common.failure(health.backupFailure, health.backupFailureCause) });
  }
  if (health?.isLowOnSpace) problems.push({ kind: "space" });
  return problems;
}

/** For the owner: what is wrong with the server's data, if anything, and the way out. */
export function DataProblemsCard(): JSX.Element | null {
  const problems = problemsOf(useQuery(useSession().serverAPI.dataHealth).data);
  if (problems.length === 0) return null;
  return (
    <Card>
      {problems.map(({ kind, cause }) => (
        <div key={kind} className="data-problem" role="alert">
          <b>{words.problems[kind]}</b>
          <p>{words.advice[kind]}</p>
          {cause && <p className="quiet">{cause}</p>}
        </div>
      ))}
    </Card>
  );
}

/** For the owner: the state of the database, the backups and the disk. */
export function DataHealthCard(): JSX.Element {
  const { data, error, retry } = useQuery(useSession().serverAPI.dataHealth);
  const noBackup = data?.makesBackups ? words.noBackup : words.backupsOff;
  return (
    <Card>
      <dl className="card-facts">
        <dt>{words.database}</dt>
        <dd>{data && (data.databaseDamage ? words.damaged : words.databaseFine)}</dd>
        <dt>{words.lastBackup}</dt>
        <dd>{data && (data.lastBackupAt ? dateAndTime(data.lastBackupAt) : noBackup)}</dd>
        <dt>{words.freeSpace}</dt>
        <dd>{data && byteSize(data.freeBytes)}</dd>
      </dl>
      {error?.code !== "offline" && <RequestProblem error={error} onRetry={retry} />}
    </Card>
  );
}

/** Tells the owner of the worst problem on any screen, since they may not open You for weeks. */
export function DataHealthNotice(): JSX.Element | null {
  const { navigation } = useServices();
  const { serverAPI, user } = useSession();
  const [problem] = problemsOf(useQueryIfAny(user.isOwner ? serverAPI.dataHealth : undefined).data);
  const isOnYou = useRoute().screen.name === "you";
  const [dismissed, setDismissed] = useState<Problem["kind"]>();
  if (!problem || isOnYou || problem.kind === dismissed) return null;
  return (
    <div className="notices-card">
      <p className="problem">{words.problems[problem.kind]}</p>
      <Button onClick={() => navigation.go({ screen: { name: "you" } })}>{words.details}</Button>
      <IconButton icon="remove" label={common.dismiss} onClick={() => setDismissed(problem.kind)} />
    </div>
  );
}
