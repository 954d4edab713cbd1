import type { Import } from "../../../generated/swift";
import { Card } from "../../../ui/Card";
import { facts } from "../../../ui/facts";
import { dayAndTime } from "../../../ui/formatTime";
import { RequestProblem } from "../../../ui/Problem";
import { useQuery } from "../../../ui/useQuery";
import { useSession } from "../../session/useSession";
import { titleOf, totalOf } from "../importFacts";
import { LinkRow, LinkRows } from "../LinkRows";
import { t } from "../strings";

/** The listener's imports, if there are any. */
export function ImportList(): JSX.Element | null {
  const { data = [], error, retry } = useQuery(useSession().importsAPI.all());
  // The top of the page says that the app is offline.
  const problem = error?.code === "offline" ? undefined : error;
  if (data.length === 0 && !problem) return null;
  return (
    <Card title={t.yourImports}>
      <RequestProblem error={problem} onRetry={retry} />
      {data.length > 0 && (
        <LinkRows>
          {data.map((listed) => (
            <LinkRow
              key={listed.id}
              name={titleOf(listed)}
              detail={summaryOf(listed)}
              screen={{ name: "import", id: listed.id }}
            />
          ))}
        </LinkRows>
      )}
    </Card>
  );
}

function summaryOf(listed: Import): string {
  const doubtful = listed.state === "done" ? totalOf(listed, (account) => account.doubtfulCount) : 0;
  return facts(
    t.states[listed.state],
    doubtful > 0 && t.review.count(doubtful),
    dayAndTime(listed.createdAt),
  );
}
