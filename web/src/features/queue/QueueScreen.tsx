import "./QueueScreen.css";
import { memo, useCallback, useEffect } from "react";
import type { QueueOutlineEvent, QueueOutlineKey, QueueViewGroup, QueueViewRow } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { Toolbar } from "../../ui/Toolbar";
import { useObservable } from "../../ui/useObservable";
import { VirtualList } from "../../ui/VirtualList";
import { ItemCover } from "../artwork/Cover";
import { lengthFacts } from "../items/lengthFacts";
import { MenuButton } from "../items/Menu";
import type { MenuAction } from "../items/menuContents";
import { albumMenu } from "../items/menuContents";
import { Row, type RowEdits } from "../items/Row";
import { Equaliser, TrackRow } from "../items/TrackRow";
import { t as navigationStrings } from "../navigation/strings";
import { RedoButton } from "../notices/RedoButton";
import { RepeatButton, ShuffleButton } from "../player/Controls";
import { NameDialog } from "../playlists/NameDialog";
import { LibraryRadioNote } from "../radio/LibraryRadioNote";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

function useQueueEvents(): (event: QueueOutlineEvent) => void {
  const { core } = useSession();
  return useCallback((event) => core.send({ type: "outline", event }), [core]);
}

function keyOf({ entry, group }: QueueViewRow): QueueOutlineKey {
  return { entry: entry.id, isGroup: Boolean(group) };
}

/** The core holds the rows, and gives only those that are near the screen. */
export function QueueScreen(): JSX.Element {
  const { core, tapNavigation } = useSession();
  const send = useQueueEvents();
  const show = useOverlay();
  const queue = useView("queue");
  const index = useObservable(tapNavigation.wanted)?.queueRow;
  const onRange = useCallback((first: number, count: number) => send({ type: "show", first, count }), [send]);
  useEffect(() => () => onRange(0, 0), [onRange]);

  if (queue.rowCount === 0)
    return <EmptyState icon="addToQueue" title={t.emptyQueue} text={t.emptyQueueHint} />;
  const save = (): void =>
    show(<NameDialog title={t.saveQueue} onName={(name) => core.send({ type: "saveQueue", name })} />);
  const actions: MenuAction[] = [
    { icon: "history", label: t.clearHistory, run: () => core.send({ type: "clearQueue", part: "history" }) },
    {
      icon: "delete",
      label: t.clearUpcoming,
      run: () => core.send({ type: "clearQueue", part: "upcoming" }),
    },
  ];
  return (
    <>
      <Toolbar summary={lengthFacts(queue)}>
        <RedoButton />
        <ShuffleButton />
        <RepeatButton />
        <IconButton icon="playlist" label={t.saveQueue} onClick={save} />
        <MenuButton label={t.queueMenu} name={navigationStrings.sections.queue} actions={actions} />
      </Toolbar>
      <LibraryRadioNote />
      <VirtualList
        label={navigationStrings.sections.queue}
        className="rows queue"
        count={queue.rowCount}
        onRange={onRange}
        onDrop={(key, above) => send({ type: "drop", row: JSON.parse(key), above })}
        centre={index === undefined ? undefined : { index, done: () => tapNavigation.wanted.set(undefined) }}
        cell={(index) => {
          const row = queue.rows[index - queue.first];
          return row && { key: JSON.stringify(keyOf(row)), content: <Line row={row} /> };
        }}
      />
    </>
  );
}

/** Each view of the queue has new rows, of which nearly all say the same as before. */
const Line = memo(RowOfQueue, (old, next) => JSON.stringify(old) === JSON.stringify(next));

function RowOfQueue({ row }: { row: QueueViewRow }): JSX.Element {
  const { player } = useSession();
  const send = useQueueEvents();
  const edits: RowEdits = {
    remove: { label: t.removeFromQueue, run: () => send({ type: "remove", row: keyOf(row) }) },
    step: (direction) => send({ type: "step", row: keyOf(row), direction }),
  };
  const className = row.isHistory ? "queue-past" : "";
  if (row.group) return <GroupHeading row={row} group={row.group} className={className} edits={edits} />;
  return (
    <TrackRow
      item={row.entry.item}
      number={row.isInGroup ? "" : undefined}
      isCurrent={row.isCurrent}
      className={className}
      edits={edits}
      onTap={() => player.send({ type: "jump", entry: row.entry.id })}
    />
  );
}

interface GroupHeadingProps {
  row: QueueViewRow;
  group: QueueViewGroup;
  className: string;
  edits: RowEdits;
}

function GroupHeading({ row, group, className, edits }: GroupHeadingProps): JSX.Element {
  const send = useQueueEvents();
  const { status } = useView("player");
  const { item } = row.entry;
  const { albumID: id = "", album: title = item.title, artwork, artistID } = item;
  const hidesCurrent = row.isCurrent && !group.isOpen;
  return (
    <Row
      title={title}
      detail={facts(item.classical?.year, group.artist, lengthFacts(group))}
      leading={
        <span className="row-cover">
          <ItemCover item={item} size="small" />
          {hidesCurrent && <Equaliser isMoving={status === "playing"} />}
        </span>
      }
      note={<Icon name="forward" />}
      className={`queue-heading ${className}`}
      isCurrent={hidesCurrent}
      isExpanded={group.isOpen}
      menu={albumMenu({ id, title, artwork, artistID, artistName: group.artist })}
      edits={edits}
      onTap={() => send({ type: "toggle", row: keyOf(row) })}
    />
  );
}
