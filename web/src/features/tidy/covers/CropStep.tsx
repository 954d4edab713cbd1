import "./CropStep.css";
import { type CSSProperties, type KeyboardEvent, useEffect, useRef, useState } from "react";
import type { KnownPicture, PictureSize, PictureSubject } from "../../../generated/swift";
import { type PanZoom, watchPanZoom } from "../../../platform/browser/panZoom";
import { IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useClose } from "../../../ui/Overlay";
import { Problem } from "../../../ui/Problem";
import { Switch } from "../../../ui/Setting";
import { useAction } from "../../../ui/useAction";
import { useObservable } from "../../../ui/useObservable";
import { useSession } from "../../session/useSession";
import { Step } from "../Sheet";
import { t } from "../strings";
import { TidyProblem } from "../TidyProblem";
import { useEdit } from "../useEdit";
import { centred, cropOf, extent, type Framing, panZoomed, turned, zoomLimit } from "./framing";

const still: PanZoom = { right: 0, down: 0, zoom: 1 };
const keySteps: Record<string, Partial<PanZoom>> = {
  ArrowLeft: { right: -0.05 },
  ArrowRight: { right: 0.05 },
  ArrowUp: { down: -0.05 },
  ArrowDown: { down: 0.05 },
  "+": { zoom: 1.1 },
  "=": { zoom: 1.1 },
  "-": { zoom: 1 / 1.1 },
};

interface Props {
  subject: PictureSubject;
  picture: KnownPicture;
  onBack: () => void;
}

/** Moves, zooms and turns a picture under a square frame, and makes what is in the frame the cover. */
export function CropStep({ subject, picture: { artwork, size: fullSize }, onBack }: Props): JSX.Element {
  const edit = useEdit();
  const close = useClose();
  const action = useAction();
  const picture = useSession().coverCache.picture(artwork, "large");
  const { source, hasFailed } = useObservable(picture);
  const [size, setSize] = useState<PictureSize>();
  const [framing, setFraming] = useState(centred);
  const [isWhole, setWhole] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const canMove = size !== undefined && !isWhole;

  useEffect(() => {
    if (!frame.current || !canMove) return;
    return watchPanZoom(frame.current, (panZoom) => setFraming((now) => panZoomed(now, size, panZoom)));
  }, [canMove, size]);

  function panZoom(change: Partial<PanZoom>): void {
    if (canMove) setFraming(panZoomed(framing, size, { ...still, ...change }));
  }

  function press(event: KeyboardEvent): void {
    const change = keySteps[event.key];
    if (!change || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    panZoom(change);
  }

  function save(): void {
    const crop = canMove ? cropOf(framing, size) : undefined;
    action.run(() => edit("choosePicture", {}, { subject, artwork, crop }).then(close));
  }

  const words = t.cover;
  return (
    <Step
      status={<TidyProblem error={action.error} />}
      onBack={onBack}
      next={{ label: words.use, isDisabled: !size || action.isBusy, run: save }}
    >
      <div className="crop-area">
        <div
          ref={frame}
          className="crop-frame"
          role="application"
          aria-label={words.frame}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys move the picture.
          tabIndex={0}
          data-round={subject.artist !== undefined}
          data-whole={isWhole}
          onKeyDown={press}
        >
          {source && (
            <img
              src={source}
              alt=""
              draggable={false}
              style={canMove ? placement(size, framing) : undefined}
              onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
                setSize({ width: naturalWidth, height: naturalHeight })
              }
            />
          )}
        </div>
      </div>
      {hasFailed && !source && <Problem text={words.cannotShow} onRetry={() => picture.loadIfMissing()} />}
      <div className="crop-tools">
        <Icon name="zoomOut" />
        <input
          type="range"
          aria-label={words.zoom}
          min={0}
          max={Math.log2(zoomLimit)}
          step={0.05}
          disabled={!canMove}
          value={Math.log2(framing.zoom)}
          onChange={({ target }) => panZoom({ zoom: 2 ** target.valueAsNumber / framing.zoom })}
        />
        <Icon name="zoomIn" />
        <IconButton
          icon="refresh"
          label={words.rotate}
          disabled={!canMove}
          onClick={() => setFraming(turned)}
        />
      </div>
      <Switch
        label={words.whole}
        hint={fullSize ? words.size(fullSize) : undefined}
        value={isWhole}
        onChange={setWhole}
      />
    </Step>
  );
}

function placement(size: PictureSize, framing: Framing): CSSProperties {
  const percent = (fraction: number): string => `${100 * fraction}%`;
  const upright = extent(size, { ...framing, quarterTurns: 0 });
  const { width, height } = extent(size, framing);
  return {
    left: percent(0.5 + (0.5 - framing.x) * width),
    top: percent(0.5 + (0.5 - framing.y) * height),
    width: percent(upright.width),
    height: percent(upright.height),
    rotate: `${90 * framing.quarterTurns}deg`,
  };
}
