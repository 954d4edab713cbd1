import "./Controls.css";
import { IconButton } from "../../components/Button";
import { Problem } from "../../components/Problem";
import { useObservable, useSession } from "../../hooks";
import { t } from "../../strings";

/** Previous, play or pause, and next. */
export function Controls(): JSX.Element {
  const { player } = useSession();
  const { status, hasNext } = useObservable(player.view);
  const action = status === "paused" ? "play" : "pause";
  return (
    <div className="controls">
      <IconButton
        className="controls-previous"
        icon="previous"
        label={t.previous}
        onClick={() => player.send({ type: "previous" })}
      />
      <IconButton
        className="controls-play"
        icon={action}
        label={t[action]}
        aria-busy={status === "loading"}
        onClick={() => player.send({ type: action })}
      />
      <IconButton
        icon="next"
        label={t.next}
        disabled={!hasNext}
        onClick={() => player.send({ type: "next" })}
      />
    </div>
  );
}

/** Says why an item could not be played. */
export function PlaybackProblem(): JSX.Element | null {
  const { failure } = useObservable(useSession().player.view);
  return failure ? <Problem text={t.cannotPlay(failure.title, t.faults[failure.fault])} /> : null;
}
