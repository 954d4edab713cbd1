import "./SongInfo.css";
import type { ReactNode } from "react";
import { Fragment, useCallback } from "react";
import type { ContributorRole, Track } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { byteSize } from "../../ui/byteSize";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { facts } from "../../ui/facts";
import { clockTime, day, dayAndTime } from "../../ui/formatTime";
import { Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useClose } from "../../ui/Overlay";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { t as homeStrings } from "../home/strings";
import { creditName } from "../library/artistNames";
import { formatFacts } from "../library/formatFacts";
import { useSession } from "../session/useSession";
import { t as tidyStrings } from "../tidy/strings";
import { AlbumLink, ArtistLinks, NameLink } from "./Links";
import { t } from "./strings";

interface Props {
  id: string;
  album: string | undefined;
  name: string;
}

/** All that a song's tags say, and what its file is. */
export function SongInfo({ id, album, name }: Props): JSX.Element {
  const close = useClose();
  const { libraryAPI } = useSession();
  const { data, error, retry } = useAsyncResult(
    useCallback(() => libraryAPI.track(id, album), [libraryAPI, id, album]),
  );
  return (
    <Dialog title={t.songInfo} detail={name} onClose={close}>
      <RequestProblem error={error} onRetry={retry} />
      {!data && !error && <Skeleton className="rows" count={4} />}
      {data && (
        <dl className="song-info">
          {linesOf(data)
            .filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
            .map(([label, value]) => (
              <Fragment key={label}>
                <dt className="quiet">{label}</dt>
                <dd>{typeof value === "string" ? <Name text={value} /> : value}</dd>
              </Fragment>
            ))}
        </dl>
      )}
      <DialogButtons>
        <Button onClick={close}>{common.dismiss}</Button>
      </DialogButtons>
    </Dialog>
  );
}

function linesOf(track: Track): [label: string, value: ReactNode][] {
  const { item, file, tags } = track;
  const { fields } = tidyStrings;
  const people = (role: ContributorRole): JSX.Element[] =>
    (tags?.contributors ?? [])
      .filter((one) => one.role === role)
      .map(({ name, instrument }) => (
        <NameLink
          key={`${name} ${instrument}`}
          screen={{ name: "category", field: role, value: name }}
          name={instrument ? `${name} (${instrument})` : name}
        />
      ));
  const outOf = (number?: number, total?: number): string =>
    number ? [number, total].filter(Boolean).join(" / ") : "";
  return [
    [fields.title, item.title],
    [
      fields.artist,
      <ArtistLinks key="artist" artists={track.artists} id={item.artistID} credit={item.artist} />,
    ],
    [fields.album, <AlbumLink key="album" item={item} />],
    [fields.albumArtist, track.albumArtists.map(({ name }) => creditName(name)).join(", ")],
    [fields.composer, people("composer")],
    [fields.conductor, people("conductor")],
    [fields.performer, people("performer")],
    [fields.lyricist, people("lyricist")],
    [fields.work, tags?.work],
    [fields.movement, item.classical?.movement ?? tags?.movement],
    [fields.number, outOf(track.number, track.numberTotal)],
    [fields.disc, facts(outOf(track.disc, track.discTotal), tags?.discSubtitle)],
    [t.released, tags?.releaseDate ?? track.year],
    [fields.originalDate, tags?.originalDate],
    [fields.releaseType, tags?.releaseTypes.join(", ")],
    [fields.label, tags?.labels.join(", ")],
    [fields.genre, track.genres.join(", ")],
    [fields.mood, tags?.moods.join(", ")],
    [fields.bpm, tags?.bpm],
    [fields.comment, tags?.comment],
    [t.length, item.duration && clockTime(item.duration)],
    [
      t.plays,
      track.lastPlayedAt &&
        facts(homeStrings.playCount(track.playCount ?? 0), dayAndTime(track.lastPlayedAt)),
    ],
    [t.added, day(track.addedAt)],
    [t.format, facts(formatFacts([track]), file.channels && t.channels(file.channels))],
    [t.size, byteSize(file.size)],
    [t.path, file.path],
  ];
}
