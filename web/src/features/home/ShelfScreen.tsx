import type { LibraryQuery } from "../../generated/swift";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { usePagedList } from "../../ui/usePagedList";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { artistName } from "../library/artistNames";
import { PagedRowsView } from "../lists/PagedRowsView";
import { descending, isMusic, queryOf, rule } from "../lists/queries";
import { SortedList } from "../lists/SortedList";
import { Page } from "../navigation/Page";
import { t as navigationStrings } from "../navigation/strings";
import { useSession } from "../session/useSession";
import { MixTile, UnfinishedTile } from "./HomeTiles";
import { t } from "./strings";

/** As on the server, whose Home has a few of them each day. */
const forgottenDays = "60";

const albumShelves: Record<string, LibraryQuery> = {
  recentlyAdded: queryOf([], descending("dateAdded")),
  recentlyPlayed: queryOf([rule("playCount", "greaterThan", "0")], descending("lastPlayed")),
  mostPlayed: queryOf([rule("playCount", "greaterThan", "0")], descending("playCount")),
  forgotten: queryOf([isMusic, rule("lastPlayed", "notInTheLast", forgottenDays)], descending("playCount")),
};

/** All that one of Home's shelves shows the start of. */
export function ShelfScreen({ name }: { name: string }): JSX.Element {
  const title = Object.entries(t.shelves).find(([key]) => key === name)?.[1];
  const query = title && albumShelves[name];
  return (
    <Page title={title ?? navigationStrings.sections.home} parent={{ name: "home" }}>
      {query && <SortedList key={name} name={name} subject="album" query={query} empty={<Nothing />} />}
      {name === "unfinished" && <Unfinished />}
      {name === "artistMixes" && <ArtistMixes />}
      {name === "genreMixes" && <GenreMixes />}
      {!title && <Nothing />}
    </Page>
  );
}

function Nothing(): JSX.Element {
  return <EmptyState icon="history" title={t.emptyShelf} text={t.emptyShelfHint} />;
}

function Unfinished(): JSX.Element {
  return (
    <Loaded query={useSession().homeAPI.home()} skeleton={<Skeleton className="tiles" count={6} />}>
      {({ unfinished }) =>
        unfinished.length === 0 ? (
          <Nothing />
        ) : (
          <VirtualList
            label={t.shelves.unfinished}
            className="tiles"
            {...cellsOf(unfinished, (item) => ({ key: item.id, content: <UnfinishedTile item={item} /> }))}
          />
        )
      }
    </Loaded>
  );
}

function ArtistMixes(): JSX.Element {
  const query = queryOf([rule("hasAlbums", "equals", "true"), isMusic], descending("playCount"));
  return (
    <PagedRowsView
      rows={usePagedList(useSession().listsAPI.list("artist", query))}
      label={t.shelves.artistMixes}
      className="tiles"
      empty={<Nothing />}
      draw={(artist) => (
        <MixTile
          mix={{
            kind: "artist",
            subject: artist.id,
            name: artistName(artist),
            covers: artist.artwork ? [artist.artwork] : [],
          }}
        />
      )}
    />
  );
}

function GenreMixes(): JSX.Element {
  return (
    <Loaded query={useSession().libraryAPI.genres()} skeleton={<Skeleton className="tiles" count={6} />}>
      {(genres) => (
        <VirtualList
          label={t.shelves.genreMixes}
          className="tiles"
          {...cellsOf(
            genres.filter(({ isAudiobook }) => !isAudiobook),
            ({ name, covers }) => ({
              key: name,
              content: <MixTile mix={{ kind: "genre", subject: name, name, covers }} />,
            }),
          )}
        />
      )}
    </Loaded>
  );
}
