import type { ComponentProps } from "react";
import { useMemo } from "react";
import type { Album, Item, Track } from "../../generated/swift";
import { songsListID } from "../../generated/swift";
import { isAudiobook } from "../../platform/itemCapabilities";
import { facts } from "../../ui/facts";
import { roughLength } from "../../ui/formatTime";
import { Name } from "../../ui/Name";
import { useObservable } from "../../ui/useObservable";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { lengthFacts } from "../items/lengthFacts";
import { Row } from "../items/Row";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { Chapters } from "../podcasts/Chapters";
import { t as podcastsStrings } from "../podcasts/strings";
import { useResumePoint } from "../podcasts/useResumePoint";
import { useTranscript } from "../podcasts/useTranscript";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession } from "../session/useSession";
import { t } from "./strings";

type Line =
  | { disc: Track[] }
  | { work: Track[]; start: number }
  | { track: Track; index: number; work: Track[] | undefined };

/** An album's tracks under their discs, and classical movements under their works. */
export function AlbumTracks({ album, tracks }: { album: Album; tracks: Track[] }): JSX.Element {
  const { player, tapNavigation } = useSession();
  const items = useMemo(() => tracks.map(({ item }) => item), [tracks]);
  const selection = useListSelection(items.map((item) => ({ key: item.id, item })));
  const lines = useMemo(() => linesOf(tracks), [tracks]);
  const hasGuests = items.some(({ artist }) => artist && artist !== album.artistName);
  const wanted = useObservable(tapNavigation.wanted)?.item;
  const index = lines.findIndex((line) => "track" in line && line.track.item.id === wanted);
  const play = (index: number): void => player.send({ type: "playList", items, index });

  function draw(line: Line): JSX.Element {
    if ("disc" in line) return <Disc tracks={line.disc} />;
    if ("start" in line) return <Work tracks={line.work} onTap={() => play(line.start)} />;
    const { item, number = line.index + 1 } = line.track;
    const isCredited = line.work !== undefined && sharedPerformers(line.work) !== undefined;
    const props = {
      item,
      number,
      selectable: selection.of({ key: item.id, item }, line.index),
      onTap: () => play(line.index),
    };
    if (isAudiobook(item)) return <BookPart {...props} />;
    const credit = item.classical && !line.work ? item.classical.composer : undefined;
    const detail = facts(credit !== item.artist && credit, hasGuests && !isCredited && item.artist);
    return <TrackRow {...props} detail={detail} />;
  }

  const [only] = items;
  return (
    <>
      <VirtualList
        label={itemsStrings.tracks}
        className="rows tracks album-tracks"
        centre={index < 0 ? undefined : { index, done: () => tapNavigation.wanted.set(undefined) }}
        {...cellsOf(lines, (line, place) => ({
          key: "track" in line ? line.track.item.id : `heading ${place}`,
          content: draw(line),
        }))}
      />
      {items.length === 1 && only && isAudiobook(only) && <BookChapters item={only} />}
      <SelectionBar selection={selection} />
    </>
  );
}

function lengthOf(tracks: Track[]): string {
  const duration = tracks.reduce((sum, { item }) => sum + (item.duration ?? 0), 0);
  return lengthFacts({ trackCount: tracks.length, duration });
}

function Disc({ tracks }: { tracks: Track[] }): JSX.Element {
  return (
    <div className="album-disc">
      <h3 className="one-line">
        <Name text={facts(t.disc(discOf(tracks[0])), tracks[0]?.tags?.discSubtitle)} />
      </h3>
      <span className="quiet">{lengthOf(tracks)}</span>
    </div>
  );
}

function sharedPerformers(tracks: Track[]): string | undefined {
  const [only, other] = new Set(tracks.map(({ item }) => item.classical?.performers ?? ""));
  return other === undefined ? only : undefined;
}

function Work({ tracks, onTap }: { tracks: Track[]; onTap: () => void }): JSX.Element {
  const items = tracks.map(({ item }) => item);
  const { work = "", composer } = items[0]?.classical ?? {};
  return (
    <Row
      className="album-work"
      title={work}
      detail={facts(composer, sharedPerformers(tracks))}
      leading={null}
      menu={{ name: work, detail: lengthOf(tracks), items: () => items, list: songsListID, songs: items }}
      onTap={onTap}
    />
  );
}

/** A part of an audiobook says how far the listener is in it. */
function BookPart(props: ComponentProps<typeof TrackRow>): JSX.Element {
  const { id, duration } = props.item;
  const point = useResumePoint(id);
  const left = point?.position && duration ? t.timeLeft(roughLength(duration - point.position)) : undefined;
  return <TrackRow {...props} detail={left ?? (point?.isHeard ? t.finished : undefined)} />;
}

function BookChapters({ item }: { item: Item }): JSX.Element | null {
  const chapters = useTranscript(item)?.chapters ?? [];
  if (chapters.length === 0) return null;
  return (
    <section className="album-chapters">
      <h3>{podcastsStrings.chapters}</h3>
      <Chapters item={item} chapters={chapters} />
    </section>
  );
}

function discOf(track: Track | undefined): number {
  return track?.disc ?? 1;
}

/** Splits a list wherever the key changes. */
function runsOf(tracks: Track[], key: (track: Track) => unknown): Track[][] {
  const runs: Track[][] = [];
  for (const track of tracks) {
    const run = runs.at(-1);
    if (run?.[0] && key(run[0]) === key(track)) run.push(track);
    else runs.push([track]);
  }
  return runs;
}

function linesOf(tracks: Track[]): Line[] {
  const discs = runsOf(tracks, discOf);
  const lines: Line[] = [];
  let index = 0;
  for (const disc of discs) {
    if (discs.length > 1 || disc[0]?.tags?.discSubtitle) lines.push({ disc });
    for (const run of runsOf(
      disc,
      ({ item }) => item.classical?.work && `${item.classical.composer} ${item.classical.work}`,
    )) {
      const work = run[0]?.item.classical?.work ? run : undefined;
      if (work) lines.push({ work, start: index });
      for (const track of run) lines.push({ track, index: index++, work });
    }
  }
  return lines;
}
