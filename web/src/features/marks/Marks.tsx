import "./Marks.css";
import { highestRating } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { common } from "../../ui/strings";
import { useSession } from "../session/useSession";
import { t } from "./strings";
import { useMark } from "./useMark";

/** The heart and the stars that a row or a tile shows. */
export function MarkBadges({ id }: { id: string }): JSX.Element | null {
  const { rating, isFavourite } = useMark([id]);
  if (!rating && !isFavourite) return null;
  return (
    <span
      className="marks"
      role="img"
      aria-label={facts(isFavourite && t.favourite, rating && t.stars(rating))}
    >
      {isFavourite && <Icon name="favourite" />}
      {rating > 0 && (
        <span className="figures">
          <Icon name="starFilled" />
          {rating}
        </span>
      )}
    </span>
  );
}

interface Props {
  ids: string[];
  /** What they are called in an offer to undo. */
  subject: string;
}

/** Five stars. A tap on the last that is lit takes the rating away. */
export function RatingPicker({ ids, subject }: Props): JSX.Element {
  const { marks } = useSession();
  const { rating } = useMark(ids);
  const rate = (stars: number): void =>
    marks.send({
      type: "rate",
      marks: ids.map((id) => marks.of(id)),
      rating: stars === rating ? 0 : stars,
      subject,
    });
  return (
    <fieldset className="rating" aria-label={t.rating}>
      {Array.from({ length: highestRating }, (_, place) => place + 1).map((stars) => (
        <IconButton
          key={stars}
          icon={stars <= rating ? "starFilled" : "star"}
          label={t.stars(stars)}
          aria-pressed={stars === rating}
          data-lit={stars <= rating}
          onClick={() => rate(stars)}
        />
      ))}
    </fieldset>
  );
}

/** For albums or artists. */
export function useFavouriteToggle({ ids, subject }: Props): { isFavourite: boolean; toggle: () => void } {
  const { marks } = useSession();
  const { isFavourite } = useMark(ids);
  const toggle = (): void =>
    marks.send({
      type: "setFavourite",
      marks: ids.map((id) => marks.of(id)),
      isFavourite: !isFavourite,
      subject,
    });
  return { isFavourite, toggle };
}

/** The heart and the stars on the page of an album or an artist. */
export function MarkButtons({ id, name }: { id: string; name: string }): JSX.Element {
  const { isFavourite, toggle } = useFavouriteToggle({ ids: [id], subject: name });
  return (
    <div className="heading-marks">
      <IconButton
        className="toggle favourite"
        icon={isFavourite ? "favourite" : "notFavourite"}
        label={common.actOn(t.favourite, name)}
        aria-pressed={isFavourite}
        onClick={toggle}
      />
      <RatingPicker ids={[id]} subject={name} />
    </div>
  );
}
