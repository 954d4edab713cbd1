import { useLayoutEffect, useMemo } from "react";
import type { Entry, Playlist, PlaylistsEvent } from "../../generated/swift";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { LoadFailure, Skeleton } from "../../ui/Loaded";
import { useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Heading } from "../items/Heading";
import { lengthFacts } from "../items/lengthFacts";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { Page } from "../navigation/Page";
import { UndoButton } from "../notices/UndoButton";
import { t as searchStrings } from "../search/strings";
import { useSession, useView } from "../session/useSession";
import { PlaylistCover } from "./PlaylistCover";
import { playlistName } from "./playlistName";
import { t } from "./strings";
import { usePlaylistMenu } from "./usePlaylistMenu";

export function PlaylistScreen({ id }: { id: string }): JSX.Element {
  const playlists = useView("playlists");
  const { error, retry } = useQuery(useSession().playlistsAPI.playlists());
  const playlist = playlists?.find((playlist) => playlist.id === id);
  return (
    <Page
      title={playlist ? playlistName(playlist) : searchStrings.hitKinds.playlist}
      titleStyle="late"
      bar={<UndoButton />}
      parent={{ name: "playlists" }}
    >
      {playlist && <Contents key={id} playlist={playlist} />}
      {playlists && !playlist && (
        <EmptyState icon="playlist" title={t.playlistGone} text={t.playlistGoneHint} />
      )}
      {!playlists &&
        (error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={8} />)}
    </Page>
  );
}

/** What the server has goes through the core, which adds the edits that are on their way. */
function useEntries(playlist: string, stored: Entry[] | undefined): Entry[] | undefined {
  const { core } = useSession();
  const page = useView("playlistPage");
  useLayoutEffect(
    () => core.send({ type: "read", reading: { type: "page", playlist, entries: stored } }),
    [core, playlist, stored],
  );
  useLayoutEffect(() => () => core.send({ type: "read", reading: { type: "page" } }), [core]);
  return page.playlist === playlist ? page.entries : undefined;
}

function Contents({ playlist }: { playlist: Playlist }): JSX.Element {
  const { navigation } = useServices();
  const { core, player, playlistsAPI } = useSession();
  const { id, kind, absentCount } = playlist;
  const { data, error, retry } = useQuery(playlistsAPI.entries(id));
  const entries = useEntries(id, data);
  const items = useMemo(() => entries?.map(({ item }) => item) ?? [], [entries]);
  const send = (event: PlaylistsEvent): void => core.send({ type: "playlists", event });
  const isEditable = kind !== "file";

  function remove(): void {
    navigation.back({ screen: { name: "playlists" } });
    send({ type: "delete", playlist: id });
  }

  const menu = { ...usePlaylistMenu(playlist), items: () => items };
  if (kind === "own")
    menu.actions.push({ icon: "delete", label: t.deletePlaylist, isDangerous: true, run: remove });
  const editsOf = (entry: string) => ({
    remove: { label: t.removeFromPlaylist, run: () => send({ type: "removeEntry", entry }) },
    step: (direction: number) => send({ type: "stepEntry", entry, direction }),
  });
  return (
    <>
      <Heading
        title={menu.name}
        cover={<PlaylistCover playlist={playlist} size="medium" />}
        items={items}
        menu={menu}
      >
        <p className="quiet">
          {facts(lengthFacts(playlist), absentCount > 0 && t.absentTracks(absentCount))}
        </p>
        {kind === "file" && <p className="quiet">{t.fromFileHint}</p>}
      </Heading>
      {!entries &&
        (error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={4} />)}
      {entries?.length === 0 && <p className="page-hint quiet">{t.emptyPlaylistHint[kind]}</p>}
      {entries && (
        <VirtualList
          label={itemsStrings.tracks}
          className="rows tracks"
          onDrop={isEditable ? (entry, above) => send({ type: "moveEntry", entry, above }) : undefined}
          {...cellsOf(entries, ({ id, item }, index) => ({
            key: id,
            content: (
              <TrackRow
                item={item}
                edits={isEditable ? editsOf(id) : undefined}
                onTap={() => player.send({ type: "playList", items, index })}
              />
            ),
          }))}
        />
      )}
    </>
  );
}
