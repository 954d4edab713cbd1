import "./DuplicatesPage.css";
import { useId, useState } from "react";
import type { DuplicateGroup, Item } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { facts } from "../../../ui/facts";
import { Name } from "../../../ui/Name";
import { common } from "../../../ui/strings";
import { type Action, useAction } from "../../../ui/useAction";
import { useQuery } from "../../../ui/useQuery";
import { ItemCover } from "../../artwork/Cover";
import { useSession } from "../../session/useSession";
import { CopyRow } from "../CopyRow";
import { MatchBadge } from "../Matches";
import { GrowingListView } from "../pages/GrowingListView";
import { t } from "../strings";
import { useEdit } from "../useEdit";
import { Fingerprinting } from "./Fingerprinting";

function shownItems({ copies }: DuplicateGroup): Item[] {
  return copies.filter(({ isHidden }) => !isHidden).map(({ track }) => track.item);
}

/** The recordings of which there are several copies, and which one of each to keep in sight. */
export function DuplicatesPage(): JSX.Element {
  const { tidyAPI } = useSession();
  const edit = useEdit();
  const action = useAction();
  const left = useQuery(tidyAPI.attention()).data?.unfingerprinted ?? 0;
  /** By the best copy of its group. */
  const [keptIDs, setKeptIDs] = useState<Record<string, string>>({});

  const keyOf = ({ copies }: DuplicateGroup): string => copies[0]?.track.item.id ?? "";
  function keptIDOf(group: DuplicateGroup): string {
    const shown = shownItems(group);
    return (shown.find(({ id }) => id === keptIDs[keyOf(group)]) ?? shown[0])?.id ?? keyOf(group);
  }

  return (
    <>
      {left > 0 && (
        <div className="page-column">
          <Fingerprinting left={left} />
        </div>
      )}
      <GrowingListView name="duplicated" list={tidyAPI.duplicates()} action={action}>
        {(groups) => {
          const items = groups.filter((group) => shownItems(group).length > 1).map(keptIDOf);
          return (
            <>
              {items.length > 1 && (
                <p>
                  <Button
                    disabled={action.isBusy}
                    onClick={() => action.run(() => edit("hideCopies", {}, { items }))}
                  >
                    {t.duplicates.hideInAll(items.length)}
                  </Button>
                </p>
              )}
              <ul className="long-list-cards" aria-label={t.pages.duplicated}>
                {groups.map((group) => (
                  <Group
                    key={keyOf(group)}
                    group={group}
                    keptID={keptIDOf(group)}
                    onKeep={(item) => setKeptIDs({ ...keptIDs, [keyOf(group)]: item })}
                    action={action}
                  />
                ))}
              </ul>
            </>
          );
        }}
      </GrowingListView>
    </>
  );
}

interface GroupProps {
  group: DuplicateGroup;
  keptID: string;
  onKeep: (item: string) => void;
  action: Action;
}

function Group({ group, keptID, onKeep, action }: GroupProps): JSX.Element {
  const edit = useEdit();
  const name = useId();
  const { copies } = group;
  const kept = copies.find(({ track }) => track.item.id === keptID)?.track.item;
  const canHide = shownItems(group).length > 1;
  const words = t.duplicates;
  const button = (label: string, endpoint: "hideCopies" | "showCopies"): JSX.Element => (
    <Button
      disabled={action.isBusy}
      onClick={() => action.run(() => edit(endpoint, {}, { items: [keptID] }))}
    >
      {label}
    </Button>
  );
  return (
    <li className="duplicates">
      <header>
        {kept && <ItemCover item={kept} size="small" />}
        <div>
          <h2>
            <Name className="one-line" text={kept?.title} />
          </h2>
          <Name className="one-line quiet" text={facts(kept?.artist, kept?.album)} />
        </div>
      </header>
      {copies.map(({ track, isHidden, isIncomplete }, place) => (
        <div key={track.item.id} className="duplicates-copy" data-hidden={isHidden}>
          <CopyRow
            track={track}
            badges={
              (place === 0 || isHidden || isIncomplete) && (
                <>
                  {place === 0 && <MatchBadge isGood>{words.best}</MatchBadge>}{" "}
                  {isIncomplete && <MatchBadge>{words.incomplete}</MatchBadge>}{" "}
                  {isHidden && <MatchBadge>{words.hidden}</MatchBadge>}
                </>
              )
            }
          />
          {canHide && !isHidden && !isIncomplete && (
            <label>
              <input
                type="radio"
                name={name}
                aria-label={common.actOn(words.keep, track.file.path)}
                checked={track.item.id === keptID}
                onChange={() => onKeep(track.item.id)}
              />
              <span aria-hidden="true">{words.keep}</span>
            </label>
          )}
        </div>
      ))}
      <div className="dialog-buttons">
        {copies.some(({ isHidden }) => isHidden) && button(words.show, "showCopies")}
        {canHide && button(words.hide, "hideCopies")}
      </div>
    </li>
  );
}
