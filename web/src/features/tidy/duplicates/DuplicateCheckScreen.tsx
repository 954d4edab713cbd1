import "./DuplicateCheckScreen.css";
import { formatRoute } from "../../../platform/navigation/routes";
import { IconButton } from "../../../ui/Button";
import { Card } from "../../../ui/Card";
import { FileDropZone } from "../../../ui/FileDropZone";
import { facts } from "../../../ui/facts";
import { Icon, type IconName } from "../../../ui/Icon";
import { Name } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { ProgressBar } from "../../../ui/ProgressBar";
import { common } from "../../../ui/strings";
import { useObservable } from "../../../ui/useObservable";
import { Page } from "../../navigation/Page";
import { useSession } from "../../session/useSession";
import type { DuplicateCheck } from "../adapters/duplicateChecks";
import { CopyRow } from "../CopyRow";
import { t } from "../strings";

/** A phone knows few of these as audio. */
const fileTypes = "audio/*,.flac,.ogg,.opus,.m4a,.ape,.wv,.wma,.dsf,.mpc,.aiff";

/** Says whether the library has the music in some files, by their sound. */
export function DuplicateCheckScreen(): JSX.Element {
  const { duplicateChecks } = useSession();
  const all = useObservable(duplicateChecks.all);
  const words = t.have;
  return (
    <Page title={words.title} parent={{ name: "you" }}>
      <div className="page-column">
        <FileDropZone
          icon="identify"
          label={words.choose}
          hint={words.hint}
          accept={fileTypes}
          multiple
          onChoose={(files) => duplicateChecks.add(files)}
        />
        {all.map((check) => (
          <DuplicateCheckCard key={check.id} check={check} />
        ))}
      </div>
    </Page>
  );
}

function DuplicateCheckCard({ check }: { check: DuplicateCheck }): JSX.Element {
  const { duplicateChecks, user } = useSession();
  const { file, sent, answer, error } = check;
  const words = t.have;
  const [icon, summary] = summaryOf(check);
  const isLasting = error?.code === "notAudio" || error?.code === "tooLarge";
  return (
    <Card>
      <div className="duplicate-check">
        <header>
          <Icon name={icon} />
          <p role="status">
            <strong>{summary}</strong> <Name className="one-line quiet" text={file.name} />
          </p>
          <IconButton
            className="toggle"
            icon="remove"
            label={common.actOn(common.dismiss, file.name)}
            onClick={() => duplicateChecks.remove(check)}
          />
        </header>
        {!answer && !error && (
          <ProgressBar
            label={common.actOn(summary, file.name)}
            progress={sent !== undefined && sent < file.size ? { done: sent, total: file.size } : undefined}
          />
        )}
        {error && (
          <Problem
            text={error.code === "tooLarge" ? words.tooLarge : common.error(error)}
            onRetry={isLasting ? undefined : () => duplicateChecks.start(check)}
          />
        )}
        {answer?.copies.map((track) => (
          <CopyRow key={track.item.id} track={track} title={facts(track.item.title, track.item.artist)} />
        ))}
        {answer && answer.unfingerprinted > 0 && (
          <>
            <p className="quiet">{words.uncompared(answer.unfingerprinted)}</p>
            {user.isOwner && (
              <a className="button" href={formatRoute({ screen: { name: "tidy" } })}>
                {t.title}
              </a>
            )}
          </>
        )}
      </div>
    </Card>
  );
}

function summaryOf({ file, sent, answer, error }: DuplicateCheck): [IconName, string] {
  const words = t.have;
  if (error) return ["warning", words.failed];
  if (answer?.copies.length) return ["kept", words.yes];
  if (answer) return ["unheard", answer.unfingerprinted > 0 ? words.notSoFar : words.no];
  if (sent === undefined) return ["music", words.waiting];
  return ["music", sent < file.size ? words.sending : words.comparing];
}
