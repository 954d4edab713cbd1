import "./RecognisedTracks.css";
import type { Concern, IdentityOffer, Track } from "../../../generated/swift";
import { Button } from "../../../ui/Button";
import { facts } from "../../../ui/facts";
import { Icon } from "../../../ui/Icon";
import { Name } from "../../../ui/Name";
import type { Action } from "../../../ui/useAction";
import { CopyRow } from "../CopyRow";
import { t } from "../strings";
import { useEdit } from "../useEdit";

/** Tracks that sound like ones that the owner has named, each with the names on offer. */
export function RecognisedTracks({ concerns, action }: { concerns: Concern[]; action: Action }): JSX.Element {
  return (
    <ul className="long-list-cards" aria-label={t.pages.recognised}>
      {concerns.map(
        ({ track, offer }) => track && offer && <Offer key={track.item.id} {...{ track, offer, action }} />,
      )}
    </ul>
  );
}

function Offer({
  track,
  offer,
  action,
}: {
  track: Track;
  offer: IdentityOffer;
  action: Action;
}): JSX.Element {
  const edit = useEdit();
  const { id: item, title } = track.item;
  const accept = (): Promise<unknown> => edit("adoptIdentity", { item }, { source: offer.source });
  const decline = (): Promise<unknown> => edit("dismissConcerns", { kind: "recognised" }, { items: [item] });
  return (
    <li className="recognised-track">
      <CopyRow track={track} title={title} />
      <p>
        <Icon name="playNext" />
        <span>
          <Name className="recognised-track-title" text={offer.title} />{" "}
          <Name className="quiet" text={facts(offer.artist, offer.album)} />
        </span>
      </p>
      <div className="dialog-buttons">
        <Button disabled={action.isBusy} onClick={() => action.run(decline)}>
          {t.notThis}
        </Button>
        <Button tone="primary" disabled={action.isBusy} onClick={() => action.run(accept)}>
          {t.accept}
        </Button>
      </div>
    </li>
  );
}
