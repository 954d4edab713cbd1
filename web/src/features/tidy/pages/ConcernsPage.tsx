import type { Album, Concern, ConcernKind, Track } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { facts } from "../../../ui/facts";
import { useOverlay } from "../../../ui/Overlay";
import { common } from "../../../ui/strings";
import { type Action, useAction } from "../../../ui/useAction";
import { useQuery } from "../../../ui/useQuery";
import { cellsOf, VirtualList } from "../../../ui/VirtualList";
import { Cover, ItemCover } from "../../artwork/Cover";
import { albumMenu, type MenuAction, trackMenu } from "../../items/menuContents";
import { Row } from "../../items/Row";
import { t as itemsStrings } from "../../items/strings";
import { TrackRow } from "../../items/TrackRow";
import { creditName } from "../../library/artistNames";
import { SelectionBar } from "../../selection/SelectionBar";
import type { Selectable } from "../../selection/useSelection";
import { useListSelection } from "../../selection/useSelection";
import { useSession } from "../../session/useSession";
import { CoverPicker } from "../covers/CoverPicker";
import { IdentifyDialog } from "../identify/IdentifyDialog";
import { t } from "../strings";
import { TagsDialog } from "../TagsDialog";
import { useEdit } from "../useEdit";
import { GrowingListView } from "./GrowingListView";
import { RecognisedTracks } from "./RecognisedTracks";

/** The tracks or albums that need attention for one reason. Each row leads to its fix. */
export function ConcernsPage({ kind }: { kind: ConcernKind }): JSX.Element {
  const list = useSession().tidyAPI.concerns(kind);
  const action = useAction();
  const items = useQuery(list.query).data?.items.flatMap(({ track }) => track?.item ?? []) ?? [];
  const selection = useListSelection(items.map((item) => ({ key: item.id, item })));

  function row({ track, album, encoding }: Concern, index: number): JSX.Element | undefined {
    const selectable = track && selection.of({ key: track.item.id, item: track.item }, index);
    if (track) return <TrackConcern {...{ kind, track, encoding, action, selectable }} />;
    return album && <AlbumConcern album={album} />;
  }

  return (
    <GrowingListView name={kind} list={list} action={action}>
      {(concerns) =>
        kind === "recognised" ? (
          <RecognisedTracks concerns={concerns} action={action} />
        ) : (
          <>
            <VirtualList
              label={t.pages[kind]}
              className="rows"
              {...cellsOf(concerns, (one, index) => ({
                key: one.track?.item.id ?? one.album?.id ?? "",
                content: row(one, index),
              }))}
            />
            <SelectionBar selection={selection} />
          </>
        )
      }
    </GrowingListView>
  );
}

interface TrackProps {
  kind: ConcernKind;
  track: Track;
  encoding: string | undefined;
  action: Action;
  selectable: Selectable | undefined;
}

function TrackConcern({
  kind,
  track: { item, file },
  encoding,
  action,
  selectable,
}: TrackProps): JSX.Element {
  const { player } = useSession();
  const show = useOverlay();
  const edit = useEdit();
  const tracks = { items: [item.id] };
  const dismiss = (): Promise<unknown> => edit("dismissConcerns", { kind }, tracks);
  const isAboutText = kind === "guessedEncoding";
  const actions: MenuAction[] = [
    {
      icon: "play",
      label: common.play,
      run: () => player.send({ type: "playList", items: [item], index: 0 }),
    },
    { icon: "chosen", label: isAboutText ? t.looksRight : t.leave, run: dismiss },
  ];
  const shortcut = isAboutText ? (
    <Button
      aria-label={common.actOn(t.looksRight, item.title)}
      disabled={action.isBusy}
      onClick={() => action.run(dismiss)}
    >
      {t.looksRight}
    </Button>
  ) : (
    <Button
      aria-label={common.actOn(t.identify.verb, item.title)}
      onClick={() => show(<IdentifyDialog track={item.id} />)}
    >
      {t.identify.verb}
    </Button>
  );
  return (
    <TrackRow
      item={item}
      selectable={selectable}
      detail={isAboutText ? facts(encoding ?? t.unknownEncoding, item.artist, item.album) : file.path}
      note={false}
      accessory={shortcut}
      menu={{ ...trackMenu(item), actions }}
      onTap={() =>
        show(<TagsDialog tracks={tracks} name={file.path} cover={<ItemCover item={item} size="small" />} />)
      }
    />
  );
}

function AlbumConcern({ album }: { album: Album }): JSX.Element {
  const show = useOverlay();
  const edit = useEdit();
  const dismiss: MenuAction = {
    icon: "chosen",
    label: t.leave,
    run: () => edit("dismissConcerns", { kind: "noCover" }, { album: album.id }),
  };
  return (
    <Row
      title={album.title}
      detail={facts(creditName(album.artistName), album.year, itemsStrings.trackCount(album.trackCount))}
      leading={<Cover artwork={album.artwork} name={album.title} size="small" />}
      menu={{ ...albumMenu(album), actions: [dismiss] }}
      onTap={() => show(<CoverPicker subject={{ album: album.id }} />)}
    />
  );
}
