import { useCallback, useEffect, useState } from "react";
import type { Album, Artist, KnownPicture, PictureSubject } from "../../../generated/swift";
import { watchPictures } from "../../../platform/browser/drops";
import type { QueryState } from "../../../platform/server/query";
import { Chip, ChipRow } from "../../../ui/Chips";
import { ProgressBar } from "../../../ui/ProgressBar";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { useObservable } from "../../../ui/useObservable";
import { Cover } from "../../artwork/Cover";
import { realCredit } from "../../library/artistNames";
import { useSession } from "../../session/useSession";
import { LoadingStep } from "../AsyncContent";
import { Sheet, Step } from "../Sheet";
import { t } from "../strings";
import { TidyProblem } from "../TidyProblem";
import { CropStep } from "./CropStep";
import { OwnPicture } from "./OwnPicture";
import { ArchivePictures, KnownPictures } from "./PictureSources";
import { WebPictures } from "./WebPictures";

const sources = ["own", "known", "archive", "web"] as const;
type Source = (typeof sources)[number];

/** These would only be refused again. */
const lastingErrors = ["notAPicture", "pictureTooLarge", "privateAddress", "badRequest"];

/** Chooses an album's cover or an artist's picture. */
export function CoverPicker({ subject }: { subject: PictureSubject }): JSX.Element {
  const { libraryAPI } = useSession();
  const query = subject.album ? libraryAPI.album(subject.album) : libraryAPI.artist(subject.artist ?? "");
  const { data: about, error } = useObservable<QueryState<Album | Artist>>(query);
  const name = about && ("title" in about ? about.title : about.name);
  return (
    <Sheet
      title={subject.album ? t.cover.title : t.cover.artistTitle}
      detail={name}
      cover={<Cover artwork={about?.artwork} name={name ?? ""} size="small" isRound={!subject.album} />}
    >
      {about ? (
        <Steps subject={subject} words={searchWords(about)} />
      ) : (
        <LoadingStep error={error} onRetry={query.refresh} />
      )}
    </Sheet>
  );
}

function searchWords(about: Album | Artist): string {
  if ("name" in about) return about.name;
  return `${realCredit(about.artistName)} ${about.title}`.trim();
}

function Steps({ subject, words }: { subject: PictureSubject; words: string }): JSX.Element {
  const { pictureImporter } = useSession();
  const [source, setSource] = useState<Source>("own");
  const [address, setAddress] = useState("");
  const [known, setKnown] = useState<KnownPicture>();
  // In an object, so that offering the same address again asks again.
  const [offered, setOffered] = useState<{ picture: File | string }>();
  const [sent, setSent] = useState(0);
  const add = useCallback(
    (signal: AbortSignal) => pictureImporter.add(subject, offered?.picture ?? "", setSent, signal),
    [pictureImporter, subject, offered],
  );
  const added = useAsyncResult(offered && add);
  const chosen = known ?? (added.isBusy ? undefined : added.data);

  const offer = useCallback((picture?: File | string) => {
    setKnown(undefined);
    setSent(0);
    setOffered(picture === undefined ? undefined : { picture });
  }, []);
  const take = useCallback(
    (picture: File | string) => {
      if (typeof picture === "string" && !picture.startsWith("data:")) setAddress(picture);
      offer(picture);
    },
    [offer],
  );
  useEffect(() => watchPictures(take), [take]);

  function show(next: Source): void {
    offer();
    setSource(next);
  }

  const chips = (
    <ChipRow label={t.cover.source} revealing={source}>
      {sources.map((one) => (
        <Chip key={one} aria-pressed={one === source} onClick={() => show(one)}>
          {t.cover.sources[one]}
        </Chip>
      ))}
    </ChipRow>
  );
  const total = offered?.picture instanceof File ? offered.picture.size : 0;
  const status = added.isBusy ? (
    <ProgressBar label={t.cover.fetching} progress={sent < total ? { done: sent, total } : undefined} />
  ) : (
    <TidyProblem
      error={added.error}
      service={source === "archive" ? "archive" : undefined}
      onRetry={lastingErrors.includes(added.error?.code ?? "") ? undefined : added.retry}
    />
  );
  const input = { address, onAddress: setAddress, onTake: take };
  return (
    <>
      <Step isHidden={chosen !== undefined} top={chips} status={status}>
        {source === "own" && <OwnPicture {...input} />}
        {source === "known" && <KnownPictures subject={subject} onChoose={setKnown} />}
        {source === "archive" && <ArchivePictures subject={subject} onChoose={offer} />}
        {source === "web" && <WebPictures words={words} input={input} onChoose={offer} />}
      </Step>
      {chosen && <CropStep key={chosen.artwork} subject={subject} picture={chosen} onBack={() => offer()} />}
    </>
  );
}
