import type { Playlist, PlaylistsEvent } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { LoadProblem, Skeleton } from "../../ui/Loaded";
import { useOverlay } from "../../ui/Overlay";
import { Toolbar } from "../../ui/Toolbar";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { lengthFacts } from "../items/lengthFacts";
import { Row } from "../items/Row";
import { UndoButton } from "../notices/UndoButton";
import { useSession, useView } from "../session/useSession";
import { ImportButton } from "./ImportButton";
import { PlaylistCover } from "./PlaylistCover";
import { NameDialog } from "./PlaylistDialogs";
import { t } from "./strings";
import { usePlaylistMenu } from "./usePlaylistMenu";

export function PlaylistsScreen(): JSX.Element {
  const { core, playlistsAPI } = useSession();
  const show = useOverlay();
  const playlists = useView("playlists");
  const { error, retry } = useQuery(playlistsAPI.playlists());
  const send = (event: PlaylistsEvent): void => core.send({ type: "playlists", event });
  const create = (): void =>
    show(<NameDialog title={t.newPlaylist} onName={(name) => send({ type: "create", name, items: [] })} />);

  return (
    <>
      <Toolbar summary={playlists ? t.playlistCount(playlists.length) : ""}>
        <UndoButton />
        <ImportButton />
        <Button onClick={create}>
          <Icon name="add" />
          {t.newPlaylist}
        </Button>
      </Toolbar>
      <LoadProblem error={error} hasData={Boolean(playlists)} onRetry={retry} />
      {!playlists && !error && <Skeleton className="rows" count={4} />}
      {playlists && (
        <VirtualList
          label={t.playlists}
          className="rows"
          onDrop={(playlist, above) => send({ type: "move", playlist, above })}
          {...cellsOf(playlists, (playlist) => ({
            key: playlist.id,
            content: <PlaylistRow playlist={playlist} send={send} />,
          }))}
        />
      )}
    </>
  );
}

function PlaylistRow({
  playlist,
  send,
}: {
  playlist: Playlist;
  send: (event: PlaylistsEvent) => void;
}): JSX.Element {
  const { navigation } = useServices();
  const menu = usePlaylistMenu(playlist);
  const { id, kind } = playlist;
  const edits = {
    remove: { label: t.deletePlaylist, run: () => send({ type: "delete", playlist: id }) },
    step: (direction: number) => send({ type: "step", playlist: id, direction }),
  };
  return (
    <Row
      title={menu.name}
      detail={facts(lengthFacts(playlist), kind === "file" && t.fromFile)}
      leading={<PlaylistCover playlist={playlist} size="small" />}
      menu={menu}
      edits={kind === "own" ? edits : undefined}
      onTap={() => navigation.go({ screen: { name: "playlists", playlist: id } })}
    />
  );
}
