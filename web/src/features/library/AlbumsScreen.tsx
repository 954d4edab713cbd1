import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { Toolbar } from "../../ui/Toolbar";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { t as homeStrings } from "../home/strings";
import { Page } from "../navigation/Page";
import { useSession } from "../session/useSession";
import { AlbumTile } from "./AlbumTile";
import { EmptyLibrary } from "./EmptyLibrary";
import { t } from "./strings";

/** Every album, or those of one genre. */
export function AlbumsScreen({ genre }: { genre?: string }): JSX.Element {
  const { navigation } = useServices();
  return (
    <Loaded
      query={useSession().libraryAPI.albums(genre)}
      skeleton={<Skeleton className="tiles" count={12} />}
    >
      {(albums) =>
        albums.length === 0 ? (
          <EmptyLibrary />
        ) : (
          <>
            <Toolbar summary={t.albumCount(albums.length)}>
              {genre && (
                <Button
                  onClick={() => navigation.go({ screen: { name: "mix", kind: "genre", subject: genre } })}
                >
                  <Icon name="shuffle" />
                  {homeStrings.mix}
                </Button>
              )}
            </Toolbar>
            <VirtualList
              label={t.albums}
              className="tiles"
              {...cellsOf(albums, (album) => ({ key: album.id, content: <AlbumTile album={album} /> }))}
            />
          </>
        )
      }
    </Loaded>
  );
}

export function GenreScreen({ genre }: { genre: string }): JSX.Element {
  return (
    <Page title={genre} parent={{ name: "genres" }}>
      <AlbumsScreen genre={genre} />
    </Page>
  );
}
