import type { Statistics } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import type { CoverSource } from "../../artwork/useTint";
import { creditName } from "../../library/artistNames";
import { dateFormat, figure, minutesOf } from "../formatting";
import { t } from "../strings";

const listLength = 5;

/** The words and numbers of a year in review. */
export interface ReviewContents {
  year: string;
  covers: CoverSource[];
  topAlbum?: string;
  lists: { title: string; names: string[] }[];
  figures: { label: string; value: string }[];
  months: { name: string; plays: number }[];
}

export function reviewContents(year: string, statistics: Statistics): ReviewContents {
  const { albums, artists, songs, genres, totals, charts } = statistics;
  const [album] = albums;
  const [genre] = genres;
  const month = dateFormat({ month: "short" });
  const lists = [
    { title: t.lists.artists, names: artists.slice(0, listLength).map(({ name }) => name) },
    { title: t.lists.songs, names: songs.slice(0, listLength).map(({ title }) => title) },
  ];
  return {
    year,
    covers: albums.slice(0, listLength).map((top) => ({ artwork: top.album?.artwork, name: top.title })),
    topAlbum: album && facts(album.title, creditName(album.artistName)),
    lists: lists.filter(({ names }) => names.length > 0),
    figures: [
      { label: t.minutes, value: figure(minutesOf(statistics)) },
      { label: t.totals.plays, value: figure(totals.plays) },
      genre
        ? { label: t.topGenre, value: genre.name }
        : { label: t.totals.songs, value: figure(totals.songs) },
    ],
    months: charts.timeline.map(({ firstDay, plays }) => ({ name: month.format(new Date(firstDay)), plays })),
  };
}

/** For someone who cannot see the picture. */
export function describeReview({ year, topAlbum, lists, figures }: ReviewContents): string {
  const sentences = [
    t.reviewOf(year),
    ...(topAlbum ? [`${t.topAlbum}: ${topAlbum}`] : []),
    ...lists.map(({ title, names }) => `${title}: ${names.join(", ")}`),
    ...figures.map(({ label, value }) => `${label}: ${value}`),
  ];
  return sentences.join(". ");
}
