import "./Lists.css";
import type { DraftStatus } from "../../../generated/swift";
import { LoadProblem } from "../../../ui/Loaded";
import { useOverlay } from "../../../ui/Overlay";
import { ProgressBar } from "../../../ui/ProgressBar";
import { useQuery } from "../../../ui/useQuery";
import { useServices } from "../../../ui/useServices";
import { Cover } from "../../artwork/Cover";
import { Row } from "../../items/Row";
import { useSession } from "../../session/useSession";
import { DeleteEpisode } from "../DeleteEpisode";
import { statusText } from "../draft/statusText";
import { t as draftStrings } from "../draft/strings";
import { isBusy } from "../draftState";
import { t as studioStrings } from "../strings";
import { t } from "./strings";

/** The episodes that are not ready yet. With none, it takes no room. */
export function DraftList(): JSX.Element | null {
  const { data: drafts, error, retry } = useQuery(useSession().studioAPI.drafts());
  if (!drafts?.length) return <LoadProblem error={error} hasData onRetry={retry} />;
  return (
    <section className="create-list" aria-label={t.inTheMaking}>
      <header>
        <h2>{t.inTheMaking}</h2>
      </header>
      <ul>
        {drafts.map((status) => (
          <DraftRow key={status.id} status={status} />
        ))}
      </ul>
    </section>
  );
}

function DraftRow({ status }: { status: DraftStatus }): JSX.Element {
  const { navigation } = useServices();
  const show = useOverlay();
  const { id, state, progress } = status;
  const title = status.title || draftStrings.untitled;
  const cover = <Cover artwork={undefined} name={id} icon="podcast" size="small" />;
  const remove = (): void => show(<DeleteEpisode id={id} title={title} />);
  return (
    <li data-state={state}>
      <Row
        title={title}
        detail={statusText(status)}
        leading={cover}
        menu={{
          name: title,
          cover,
          isPlain: true,
          actions: [{ icon: "delete", label: studioStrings.deleteMenu, isDangerous: true, run: remove }],
        }}
        onTap={() => navigation.go({ screen: { name: "create", item: id } })}
      />
      {isBusy(status) && <ProgressBar label={title} progress={progress} />}
    </li>
  );
}
