import { useEffect, useState } from "react";
import type { Playlist, PlaylistsEvent } from "../../generated/swift";
import { collator, hasWords } from "../../platform/browser/text";
import { Button, IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { LoadProblem, Skeleton } from "../../ui/Loaded";
import { Toolbar } from "../../ui/Toolbar";
import { useObservable } from "../../ui/useObservable";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { lengthFacts } from "../items/lengthFacts";
import { Row } from "../items/Row";
import { t as listsStrings } from "../lists/strings";
import { RedoButton } from "../notices/RedoButton";
import { UndoButton } from "../notices/UndoButton";
import { hasFault } from "../rules/RuleProblems";
import { useSession, useView } from "../session/useSession";
import { FindAndSort } from "./FindAndSort";
import { ImportButton } from "./ImportButton";
import { PlaylistCover } from "./PlaylistCover";
import { playlistName } from "./playlistName";
import { t } from "./strings";
import { useNewPlaylist } from "./useNewPlaylist";
import { usePlaylistMenu } from "./usePlaylistMenu";

/** A shorter list needs neither search nor sorting. */
const shortestSorted = 6;

const orders: Record<string, { name: string; compare?: (a: Playlist, b: Playlist) => number }> = {
  "": { name: t.ownOrder },
  name: {
    name: listsStrings.sorts.title,
    compare: (a, b) => collator.compare(playlistName(a), playlistName(b)),
  },
  changed: { name: t.lastChanged, compare: (a, b) => b.changedAt - a.changedAt },
  created: { name: listsStrings.sorts.dateAdded, compare: (a, b) => b.createdAt - a.createdAt },
};

export function PlaylistsScreen(): JSX.Element {
  const { core, playlistsAPI } = useSession();
  const playlists = useView("playlists");
  const { error, retry } = useQuery(playlistsAPI.playlists());
  useEffect(() => playlistsAPI.watchTotals(), [playlistsAPI]);
  const send = (event: PlaylistsEvent): void => core.send({ type: "playlists", event });
  const { create, createSmart } = useNewPlaylist();

  const [text, setText] = useState("");
  const order = useObservable(playlistsAPI.listOrder);
  const compare = orders[order]?.compare;
  const sorted = compare ? [...(playlists ?? [])].sort(compare) : (playlists ?? []);
  const isPlain = !compare && text.trim() === "";
  const shown = sorted.filter((playlist) => hasWords(text, [playlistName(playlist), playlist.comment]));
  return (
    <>
      <Toolbar summary={playlists ? t.playlistCount(playlists.length) : ""}>
        <UndoButton />
        <RedoButton />
        <ImportButton />
        <IconButton icon="smart" label={t.newSmartPlaylist} onClick={createSmart} />
        <Button onClick={() => create()}>
          <Icon name="add" />
          {t.newPlaylist}
        </Button>
      </Toolbar>
      <LoadProblem error={error} hasData={Boolean(playlists)} onRetry={retry} />
      {!playlists && !error && <Skeleton className="rows" count={4} />}
      {(sorted.length >= shortestSorted || !isPlain) && (
        <FindAndSort
          label={t.findPlaylist}
          text={text}
          onText={setText}
          orders={Object.entries(orders).map(([key, { name }]) => [key, name])}
          order={order}
          onOrder={(order) => playlistsAPI.listOrder.set(order)}
        />
      )}
      {playlists && shown.length === 0 && <p className="page-hint quiet">{listsStrings.nothingMatches}</p>}
      {playlists && (
        <VirtualList
          label={t.playlists}
          className="rows"
          onDrop={isPlain ? (playlist, above) => send({ type: "move", playlist, above }) : undefined}
          {...cellsOf(shown, (playlist) => ({
            key: playlist.id,
            content: <PlaylistRow playlist={playlist} send={send} isMovable={isPlain} />,
          }))}
        />
      )}
    </>
  );
}

function PlaylistRow({
  playlist,
  send,
  isMovable,
}: {
  playlist: Playlist;
  isMovable: boolean;
  send: (event: PlaylistsEvent) => void;
}): JSX.Element {
  const { navigation } = useServices();
  const menu = usePlaylistMenu(playlist);
  const { id, kind } = playlist;
  const edits = {
    remove: { label: t.deletePlaylist, run: () => send({ type: "delete", playlist: id }) },
    step: isMovable ? (direction: number) => send({ type: "step", playlist: id, direction }) : undefined,
  };
  return (
    <Row
      title={menu.name}
      detail={facts(
        hasFault(playlist.problems) ? t.hasProblem : lengthFacts(playlist),
        playlist.rules && t.smart,
        kind === "file" && t.fromFile,
      )}
      leading={<PlaylistCover playlist={playlist} size="small" />}
      menu={menu}
      edits={kind === "own" ? edits : undefined}
      onTap={() => navigation.go({ screen: { name: "playlists", playlist: id } })}
    />
  );
}
