import type { Genre } from "../../generated/swift";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useLayout } from "../../ui/useLayout";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Collage } from "../artwork/Cover";
import { queryMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { t as itemsStrings } from "../items/strings";
import { Tile } from "../items/Tile";
import { ascending, queryOf, rule } from "../lists/queries";
import { useSession } from "../session/useSession";
import { t } from "./strings";

export function GenresScreen(): JSX.Element {
  const isGrid = useLayout() !== "phone";
  const className = isGrid ? "tiles" : "rows";
  return (
    <Loaded query={useSession().libraryAPI.genres()} skeleton={<Skeleton className={className} count={8} />}>
      {(genres) =>
        genres.length === 0 ? (
          <EmptyState icon="music" title={t.noGenres} text={t.noGenresHint} />
        ) : (
          <VirtualList
            label={t.libraryViews.genres}
            className={className}
            {...cellsOf(genres, (genre) => ({
              key: genre.name,
              content: <GenreEntry genre={genre} isTile={isGrid} />,
            }))}
          />
        )
      }
    </Loaded>
  );
}

function GenreEntry({ genre, isTile }: { genre: Genre; isTile: boolean }): JSX.Element {
  const { navigation } = useServices();
  const { name, albumCount, trackCount, covers } = genre;
  const detail = facts(t.albumCount(albumCount), itemsStrings.trackCount(trackCount));
  const menu = queryMenu(name, queryOf([rule("genre", "equals", name)], ascending("album")));
  const onTap = (): void => navigation.go({ screen: { name: "albums", genre: name } });
  const cover = <Collage covers={covers} name={name} size={isTile ? "medium" : "small"} />;
  const shared = { title: name, detail, menu, onTap };
  return isTile ? <Tile cover={cover} {...shared} /> : <Row leading={cover} {...shared} />;
}
