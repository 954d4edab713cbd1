import { useCallback, useState } from "react";
import type { Album, Release } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import { common } from "../../../ui/strings";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { useQuery } from "../../../ui/useQuery";
import { Cover } from "../../artwork/Cover";
import { t as itemsStrings } from "../../items/strings";
import { realCredit } from "../../library/artistNames";
import { useSession } from "../../session/useSession";
import { AsyncContent, LoadingStep } from "../AsyncContent";
import { editionFacts, Match, MatchBadge, Matches } from "../Matches";
import { Hint, Sheet, Step } from "../Sheet";
import { t } from "../strings";
import { type Names, NamesForm } from "./NamesForm";
import { PairingSteps } from "./PairingSteps";

/** Binds a whole album to a release of MusicBrainz. */
export function MatchAlbumDialog({ album: id }: { album: string }): JSX.Element {
  const { data: album, error, retry } = useQuery(useSession().libraryAPI.album(id));
  return (
    <Sheet
      title={t.identify.albumTitle}
      detail={album ? facts(album.title, itemsStrings.trackCount(album.trackCount)) : common.loading}
      cover={<Cover artwork={album?.artwork} name={album?.title ?? ""} size="small" />}
    >
      {album ? <Steps album={album} /> : <LoadingStep error={error} onRetry={retry} />}
    </Sheet>
  );
}

function Steps({ album: { id, title, artistName, trackCount } }: { album: Album }): JSX.Element {
  const { tidyAPI } = useSession();
  const [names, setNames] = useState<Names>({ title, artist: realCredit(artistName) });
  const [release, setRelease] = useState<Release>();
  const found = useAsyncResult(
    useCallback(
      (signal: AbortSignal) => tidyAPI.ask("searchReleases", { ...names, album: id }, undefined, signal),
      [tidyAPI, id, names],
    ),
  );
  const words = t.identify;
  return (
    <>
      <Step isHidden={release !== undefined}>
        <NamesForm initial={names} titleLabel={t.fields.album} onSearch={setNames} />
        <AsyncContent answer={found} service="musicBrainz">
          {(releases) =>
            releases.length === 0 ? (
              <Hint>{words.noneByName}</Hint>
            ) : (
              <Matches label={words.byName}>
                {releases.map((one) => (
                  <Match
                    key={one.id}
                    title={one.title}
                    details={[one.credit?.text, editionFacts(one)]}
                    note={
                      one.trackCount !== undefined && (
                        <MatchBadge isGood={one.trackCount === trackCount}>
                          {itemsStrings.trackCount(one.trackCount)}
                        </MatchBadge>
                      )
                    }
                    onChoose={() => setRelease(one)}
                  />
                ))}
              </Matches>
            )
          }
        </AsyncContent>
      </Step>
      {release && <PairingSteps album={id} release={release} onBack={() => setRelease(undefined)} />}
    </>
  );
}
