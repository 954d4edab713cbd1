import { useState } from "react";
import type { PushTopic } from "../../generated/swift";
import { Card } from "../../ui/Card";
import { Problem, RequestProblem } from "../../ui/Problem";
import { Switch } from "../../ui/Setting";
import { useAction } from "../../ui/useAction";
import { useObservable } from "../../ui/useObservable";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t } from "./strings";

const allTopics: PushTopic[] = ["ready", "review", "failed"];

/** A switch for each kind of news or, where this browser can have none, the reason. */
export function NotificationsCard(): JSX.Element {
  const obstacle = useObservable(useSession().push.obstacle);
  const isLasting = obstacle !== undefined && obstacle !== "noService";
  return (
    <Card>
      {isLasting ? <p className="quiet">{t.push.obstacles[obstacle]}</p> : <Switches />}
      {obstacle === "noService" && <Problem text={t.push.obstacles[obstacle]} />}
    </Card>
  );
}

function Switches(): JSX.Element {
  const { push } = useSession();
  const { data, error, retry } = useQuery(push.status);
  const action = useAction();
  const [wanted, setWanted] = useState<PushTopic[]>([]);
  const topics = action.isBusy ? wanted : (data?.topics ?? []);

  function turn(topic: PushTopic, isOn: boolean): void {
    const chosen = allTopics.filter((one) => (one === topic ? isOn : topics.includes(one)));
    setWanted(chosen);
    action.run(() => push.choose(chosen));
  }

  return (
    <>
      {allTopics.map((topic) => (
        <Switch
          key={topic}
          label={t.push.topics[topic]}
          value={topics.includes(topic)}
          disabled={!data || action.isBusy}
          onChange={(isOn) => turn(topic, isOn)}
        />
      ))}
      <RequestProblem error={action.error} />
      {!data && error?.code !== "offline" && <RequestProblem error={error} onRetry={retry} />}
    </>
  );
}
