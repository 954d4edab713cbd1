import type { Genre } from "../../generated/swift";
import { Chevron } from "../../ui/Chevron";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Collage } from "../artwork/Cover";
import { Row } from "../items/Row";
import { t as itemsStrings } from "../items/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";

export function GenresScreen(): JSX.Element {
  return (
    <Loaded query={useSession().libraryAPI.genres()} skeleton={<Skeleton className="rows" count={8} />}>
      {(genres) =>
        genres.length === 0 ? (
          <EmptyState icon="music" title={t.noGenres} text={t.noGenresHint} />
        ) : (
          <VirtualList
            label={t.libraryViews.genres}
            className="rows"
            {...cellsOf(genres, (genre) => ({ key: genre.name, content: <GenreRow genre={genre} /> }))}
          />
        )
      }
    </Loaded>
  );
}

function GenreRow({ genre: { name, albumCount, trackCount, covers } }: { genre: Genre }): JSX.Element {
  const { navigation } = useServices();
  return (
    <Row
      title={name}
      detail={facts(t.albumCount(albumCount), itemsStrings.trackCount(trackCount))}
      leading={<Collage covers={covers} name={name} size="small" />}
      note={<Chevron />}
      onTap={() => navigation.go({ screen: { name: "albums", genre: name } })}
    />
  );
}
