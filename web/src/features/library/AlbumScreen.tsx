import { Loaded, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { Page } from "../navigation/Page";
import { t as searchStrings } from "../search/strings";
import { useSession } from "../session/useSession";
import { AlbumContents } from "./AlbumContents";

export function AlbumScreen({ id }: { id: string }): JSX.Element {
  const query = useSession().libraryAPI.album(id);
  const title = useQuery(query).data?.title ?? searchStrings.hitKinds.album;
  return (
    <Page title={title} titleStyle="late" parent={{ name: "albums" }}>
      <Loaded query={query} skeleton={<Skeleton className="rows" count={8} />}>
        {(album) => <AlbumContents key={album.id} album={album} isPage />}
      </Loaded>
    </Page>
  );
}
