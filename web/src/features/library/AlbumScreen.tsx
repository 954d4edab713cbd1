import { Loaded, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { Page } from "../navigation/Page";
import { t as searchStrings } from "../search/strings";
import { useSession } from "../session/useSession";
import { AlbumContents } from "./AlbumContents";

export function AlbumScreen({ id }: { id: string }): JSX.Element {
  const query = useSession().libraryAPI.album(id);
  const album = useQuery(query).data;
  return (
    <Page
      title={album?.title ?? searchStrings.hitKinds.album}
      titleStyle="late"
      cover={album && { artwork: album.artwork, name: album.title }}
      parent={{ name: "albums" }}
    >
      <Loaded query={query} skeleton={<Skeleton className="rows" count={8} />}>
        {(album) => <AlbumContents key={album.id} album={album} />}
      </Loaded>
    </Page>
  );
}
