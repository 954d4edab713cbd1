import type { Album, Concern, ConcernKind, Track } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { facts } from "../../../ui/facts";
import { useOverlay } from "../../../ui/Overlay";
import { common } from "../../../ui/strings";
import { type Action, useAction } from "../../../ui/useAction";
import { cellsOf, VirtualList } from "../../../ui/VirtualList";
import { Cover, ItemCover } from "../../artwork/Cover";
import { albumMenu, type MenuAction, trackMenu } from "../../items/menuContents";
import { Row } from "../../items/Row";
import { t as itemsStrings } from "../../items/strings";
import { creditName } from "../../library/artistNames";
import { useSession } from "../../session/useSession";
import { CoverPicker } from "../covers/CoverPicker";
import { IdentifyDialog } from "../identify/IdentifyDialog";
import { SelectableRow, SelectionBar, type TrackSelection, useSelection } from "../Selection";
import { t } from "../strings";
import { TagsDialog } from "../TagsDialog";
import { useEdit } from "../useEdit";
import { GrowingListView } from "./GrowingListView";
import { RecognisedTracks } from "./RecognisedTracks";

/** The tracks or albums that need attention for one reason. Each row leads to its fix. */
export function ConcernsPage({ kind }: { kind: ConcernKind }): JSX.Element {
  const list = useSession().tidyAPI.concerns(kind);
  const action = useAction();
  const selection = useSelection();

  function row({ track, album, encoding }: Concern): JSX.Element | undefined {
    if (track) return <TrackConcern {...{ kind, track, encoding, action, selection }} />;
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
              {...cellsOf(concerns, (one) => ({
                key: one.track?.item.id ?? one.album?.id ?? "",
                content: row(one),
              }))}
            />
            <SelectionBar selection={selection} items={concerns.flatMap(({ track }) => track?.item ?? [])} />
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
  selection: TrackSelection;
}

function TrackConcern({ kind, track: { item, file }, encoding, action, selection }: TrackProps): JSX.Element {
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
    <SelectableRow
      item={item}
      selection={selection}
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
