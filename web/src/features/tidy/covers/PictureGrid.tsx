import "./PictureGrid.css";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import type { PictureCandidate } from "../../../generated/swift";
import { watchNearViewport } from "../../../platform/browser/viewport";
import { Icon } from "../../../ui/Icon";
import { Skeleton } from "../../../ui/Loaded";
import { Name } from "../../../ui/Name";
import { useAsyncResult } from "../../../ui/useAsyncResult";
import { useSession } from "../../session/useSession";
import { t } from "../strings";

export function PictureGrid({ children }: { children: ReactNode }): JSX.Element {
  return (
    <ul className="picture-grid" aria-label={t.cover.pictures}>
      {children}
    </ul>
  );
}

export function PictureGridSkeleton(): JSX.Element {
  return <Skeleton className="picture-grid" count={6} />;
}

interface TileProps {
  picture: ReactNode;
  /** The first stands out. */
  lines: [string, ...(string | undefined)[]];
  isCurrent?: boolean;
  onChoose: () => void;
}

export function PictureTile({ picture, lines: [first, second, third], ...rest }: TileProps): JSX.Element {
  return (
    <li>
      <button type="button" className="picture-tile" aria-current={rest.isCurrent} onClick={rest.onChoose}>
        <span className="picture-tile-image">{picture}</span>
        <Name className="one-line picture-tile-title figures" text={first} />{" "}
        {second && <Name className="one-line" text={second} />}{" "}
        {third && <Name className="one-line" text={third} />}
      </button>
    </li>
  );
}

interface CandidatesProps {
  candidates: PictureCandidate[];
  onChoose: (address: string) => void;
}

/** Pictures on other servers, each fetched only once it is in sight. */
export function Candidates({ candidates, onChoose }: CandidatesProps): JSX.Element {
  return (
    <PictureGrid>
      {candidates.map((one, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: A search can name one address twice.
        <Candidate key={`${place} ${one.address}`} candidate={one} onChoose={() => onChoose(one.address)} />
      ))}
    </PictureGrid>
  );
}

function Candidate({
  candidate,
  onChoose,
}: {
  candidate: PictureCandidate;
  onChoose: () => void;
}): JSX.Element {
  const { pictureImporter } = useSession();
  const place = useRef<HTMLSpanElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => (place.current ? watchNearViewport(place.current, () => setNear(true)) : undefined), []);
  const ask = useCallback(
    (signal: AbortSignal) => pictureImporter.preview(candidate, signal),
    [pictureImporter, candidate],
  );
  const { data, error } = useAsyncResult(isNear ? ask : undefined);

  const words = t.cover;
  const size = data?.size ?? candidate.size;
  const unsized = error ? words.noPreview : data ? words.unknownSize : "…";
  return (
    <PictureTile
      picture={
        <span ref={place} className="picture-tile-preview">
          {data && <img src={`data:image/jpeg;base64,${data.base64}`} alt="" draggable={false} />}
          {error && <Icon name="warning" />}
        </span>
      }
      lines={[size ? words.size(size) : unsized, candidate.detail, candidate.title]}
      onChoose={onChoose}
    />
  );
}
