import { useState } from "react";
import type { Item, QuerySubject } from "../../generated/swift";
import { isAudiobook } from "../../platform/itemCapabilities";
import { EmptyState } from "../../ui/EmptyState";
import { DownloadsSummary } from "../downloads/DownloadsSummary";
import { allAlbums, artistsOf, byName, isMusic, queryOf, rule } from "../lists/queries";
import { SortedList } from "../lists/SortedList";
import { StoredList } from "../lists/StoredList";
import { SubjectChips } from "./SubjectChips";
import { t } from "./strings";

// The Library views that are one sorted list each.

const isSong = (item: Item): boolean => !isAudiobook(item);

export function AlbumsScreen(): JSX.Element {
  return <SortedList name="albums" subject="album" query={allAlbums} stored={isSong} />;
}

export function SongsScreen(): JSX.Element {
  return <SortedList name="songs" subject="track" query={queryOf([isMusic])} stored={isSong} />;
}

export function ArtistListScreen(): JSX.Element {
  return <SortedList name="artists" subject="artist" query={artistsOf()} stored={isSong} />;
}

export function AudiobooksScreen(): JSX.Element {
  return (
    <SortedList
      name="audiobooks"
      subject="album"
      query={queryOf([rule("audiobook", "equals", "true")])}
      empty={<EmptyState icon="audiobook" title={t.noAudiobooks} text={t.noAudiobooksHint} />}
      stored={isAudiobook}
      hidesPlay
    />
  );
}

export function DownloadedScreen(): JSX.Element {
  const [subject, setSubject] = useState<QuerySubject>("album");
  return (
    <>
      <DownloadsSummary />
      <SubjectChips subjects={["album", "track", "artist"]} chosen={subject} onChoose={setSubject} />
      <StoredList name={`downloaded/${subject}`} subject={subject} usualOrder={byName} />
    </>
  );
}
