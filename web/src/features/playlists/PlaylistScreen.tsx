import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "react";
import type { Entry, Playlist, PlaylistsEvent, SortTerm } from "../../generated/swift";
import { hasWords } from "../../platform/browser/text";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { LoadFailure, Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Heading } from "../items/Heading";
import { lengthFacts } from "../items/lengthFacts";
import type { MenuAction } from "../items/menuContents";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { ascending } from "../lists/queries";
import { t as listsStrings } from "../lists/strings";
import { useListChoice } from "../lists/useListChoice";
import { Page } from "../navigation/Page";
import { RedoButton } from "../notices/RedoButton";
import { UndoButton } from "../notices/UndoButton";
import { hasFault, RuleProblems } from "../rules/RuleProblems";
import { t as searchStrings } from "../search/strings";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession, useView } from "../session/useSession";
import type { Column } from "../songTable/columns";
import { SongTable } from "../songTable/SongTable";
import { useSongOrder } from "../songTable/useSongOrder";
import { FindAndSort } from "./FindAndSort";
import { PlaylistCover } from "./PlaylistCover";
import { playlistName } from "./playlistName";
import { t } from "./strings";
import { takesSongs } from "./takesSongs";
import { usePlaylistMenu } from "./usePlaylistMenu";

export function PlaylistScreen({ id }: { id: string }): JSX.Element {
  const playlists = useView("playlists");
  const { error, retry } = useQuery(useSession().playlistsAPI.playlists());
  const playlist = playlists?.find((playlist) => playlist.id === id);
  return (
    <Page
      title={playlist ? playlistName(playlist) : searchStrings.hitKinds.playlist}
      titleStyle="late"
      cover={playlist && { artwork: playlist.cover ?? playlist.covers[0], name: playlist.name }}
      bar={
        <>
          <UndoButton />
          <RedoButton />
        </>
      }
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

/** A shorter playlist needs neither search nor sorting. */
const shortestSorted = 6;
const none: Entry[] = [];

const orders: [Column | "", string][] = [
  ["", t.ownOrder],
  ["title", listsStrings.sorts.title],
  ["artist", listsStrings.sorts.artist],
  ["album", listsStrings.sorts.album],
  ["duration", itemsStrings.length],
];

/** The device finds what is written as it was typed. The server's search adds pinyin, romaji and other forms. */
function useMatches(entries: Entry[], text: string): Entry[] {
  const { libraryAPI } = useSession();
  const { data: more } = useAsyncResult(
    useCallback(
      async (signal: AbortSignal) => ({
        text,
        ids: new Set(text ? await libraryAPI.findTracks(text, signal) : []),
      }),
      [libraryAPI, text],
    ),
  );
  return useMemo(() => {
    const matches = ({ item }: Entry): boolean =>
      (more?.text === text && more.ids.has(item.id)) || hasWords(text, [item.title, item.artist, item.album]);
    return text ? entries.filter(matches) : entries;
  }, [entries, text, more]);
}

function Contents({ playlist }: { playlist: Playlist }): JSX.Element {
  const { core, player, playlistsAPI } = useSession();
  const { id, kind, absentCount } = playlist;
  const { data, error, retry } = useQuery(playlistsAPI.entries(id));
  const entries = useEntries(id, data);
  const isSmart = playlist.rules !== undefined;
  useEffect(() => (isSmart ? playlistsAPI.watchTotals() : undefined), [playlistsAPI, isSmart]);
  const [text, setText] = useState("");
  const [choice, setChoice] = useListChoice(`playlist/${id}`);
  const setSort = (sort: SortTerm | undefined): void => setChoice({ ...choice, sort });
  const { sorted, ...sorting } = useSongOrder(entries ?? none, choice.sort, setSort);
  const isPlain = !choice.sort && text.trim() === "";
  const shown = useMatches(sorted, text.trim());
  const all = useMemo(() => sorted.map(({ item }) => item), [sorted]);
  const found = useMemo(() => shown.map(({ item }) => item), [shown]);

  const send = (event: PlaylistsEvent): void => core.send({ type: "playlists", event });
  const isEditable = takesSongs(playlist);

  const menu = { ...usePlaylistMenu(playlist, { offersDelete: true }), items: () => all };
  const editsOf = (entry: string) => ({
    remove: { label: t.removeFromPlaylist, run: () => send({ type: "removeEntry", entry }) },
    step: isPlain ? (direction: number) => send({ type: "stepEntry", entry, direction }) : undefined,
  });
  const removeSelected = (entries: string[], subject: string): MenuAction[] => [
    {
      icon: "delete",
      label: t.removeFromPlaylist,
      isDangerous: true,
      run: () => send({ type: "removeEntries", entries, subject }),
    },
  ];
  const selection = useListSelection(
    shown.map(({ id: key, item }) => ({ key, item })),
    isEditable ? removeSelected : undefined,
  );
  const isMovable = isEditable && isPlain && !selection.selected;
  return (
    <>
      <Heading
        title={menu.name}
        cover={<PlaylistCover playlist={playlist} size="medium" />}
        items={all}
        played={found}
        menu={menu}
      >
        {playlist.comment && (
          <p className="heading-description">
            <Name text={playlist.comment} />
          </p>
        )}
        <p className="quiet">
          {facts(
            playlist.rules && t.smart,
            lengthFacts(playlist),
            absentCount > 0 && t.absentTracks(absentCount),
          )}
        </p>
        {kind === "file" && <p className="quiet">{t.fromFileHint}</p>}
      </Heading>
      <div className="playlist-problems">
        <RuleProblems problems={playlist.problems ?? []} />
      </div>
      {(sorted.length >= shortestSorted || !isPlain) && (
        <FindAndSort
          label={t.findInPlaylist}
          text={text}
          onText={setText}
          orders={orders}
          order={orders.find(([field]) => field === choice.sort?.field)?.[0] ?? ""}
          onOrder={(field) => setSort(field ? ascending(field) : undefined)}
        />
      )}
      {!entries &&
        (error ? <LoadFailure error={error} onRetry={retry} /> : <Skeleton className="rows" count={4} />)}
      {entries?.length === 0 && !hasFault(playlist.problems) && (
        <p className="page-hint quiet">
          {playlist.rules ? (data ? t.emptySmartHint : t.unsentSmartHint) : t.emptyPlaylistHint[kind]}
        </p>
      )}
      {sorted.length > 0 && shown.length === 0 && (
        <p className="page-hint quiet">{listsStrings.nothingMatches}</p>
      )}
      {shown.length > 0 && (
        <SongTable hasGrips={isMovable} {...sorting}>
          <VirtualList
            label={itemsStrings.tracks}
            className="rows tracks"
            onDrop={isMovable ? (entry, above) => send({ type: "moveEntry", entry, above }) : undefined}
            {...cellsOf(shown, ({ id, item }, index) => ({
              key: id,
              content: (
                <TrackRow
                  item={item}
                  edits={isEditable ? editsOf(id) : undefined}
                  selectable={selection.of({ key: id, item }, index)}
                  onTap={() => player.send({ type: "playList", items: found, index })}
                />
              ),
            }))}
          />
        </SongTable>
      )}
      <SelectionBar selection={selection} />
    </>
  );
}
