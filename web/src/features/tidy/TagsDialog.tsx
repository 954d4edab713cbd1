import "./TagsDialog.css";
import { type FormEvent, useCallback, useRef, useState } from "react";
import {
  type SharedTag,
  type TagChange,
  type TagField,
  type TagSheet,
  type TrackSet,
  tagLengthLimit,
} from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { Disclosure } from "../../ui/Disclosure";
import { Field } from "../../ui/Field";
import { useClose } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useAction } from "../../ui/useAction";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { useSession } from "../session/useSession";
import { LoadingStep } from "./AsyncContent";
import { Sheet, Step } from "./Sheet";
import { t } from "./strings";
import { TidyProblem } from "./TidyProblem";
import { useEdit } from "./useEdit";

const numeric: TagField[] = ["year", "disc", "number", "movementNumber", "bpm"];
/** The others are folded away. */
const usual: TagField[] = ["title", "artist", "album", "albumArtist", "genre", "year", "disc", "number"];
/** Several tracks seldom share these, so they show only where there is an edit to take back. */
const individual: TagField[] = ["title", "number", "movement", "movementNumber"];

interface Props {
  tracks: TrackSet;
  name: string;
  cover?: JSX.Element;
  onSaved?: () => void;
}

/** Edits the tags of a track, an album or a selection. */
export function TagsDialog({ name, cover, ...rest }: Props): JSX.Element {
  const { tidyAPI } = useSession();
  const { tracks } = rest;
  const { data, error, retry } = useAsyncResult(
    useCallback((signal: AbortSignal) => tidyAPI.ask("readTags", {}, tracks, signal), [tidyAPI, tracks]),
  );
  return (
    <Sheet title={t.tags.title} detail={name} cover={cover}>
      {data ? <TagsForm sheet={data} {...rest} /> : <LoadingStep error={error} onRetry={retry} />}
    </Sheet>
  );
}

function TagsForm({ sheet, tracks, onSaved }: Omit<Props, "name"> & { sheet: TagSheet }): JSX.Element {
  const edit = useEdit();
  const close = useClose();
  const action = useAction();
  const [changes, setChanges] = useState<TagChange[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const isDisabled = changes.length === 0 || action.isBusy;

  function save(event: FormEvent): void {
    event.preventDefault();
    if (!isDisabled) action.run(() => edit("editTags", {}, { tracks, changes }).then(onSaved).then(close));
  }

  const shown = sheet.tags
    .filter(({ field, isEdited }) => sheet.trackCount === 1 || isEdited || !individual.includes(field))
    .sort((a, b) => numeric.indexOf(a.field) - numeric.indexOf(b.field));
  const more = shown.filter(({ field }) => !usual.includes(field));

  function draw(tag: SharedTag): JSX.Element {
    const others = changes.filter(({ field }) => field !== tag.field);
    return (
      <Tag
        key={tag.field}
        tag={tag}
        change={changes.find(({ field }) => field === tag.field)}
        onChange={(change) => setChanges(change ? [...others, change] : others)}
      />
    );
  }

  return (
    <Step
      status={<TidyProblem error={action.error} />}
      next={{ label: common.save, isDisabled, run: () => form.current?.requestSubmit() }}
    >
      <form ref={form} className="tags-form" onSubmit={save}>
        {shown.filter(({ field }) => usual.includes(field)).map(draw)}
        <Disclosure
          title={t.tags.more}
          detail={more
            .filter(({ value, isMixed }) => value || isMixed)
            .map(({ field }) => t.fields[field])
            .join(", ")}
        >
          <div className="tags-form">{more.map(draw)}</div>
        </Disclosure>
        {/* Without a button of its own, a form ignores Enter. */}
        <button type="submit" hidden />
      </form>
      <p className="quiet">{t.tags.hint(sheet.trackCount)}</p>
    </Step>
  );
}

interface TagProps {
  tag: SharedTag;
  change: TagChange | undefined;
  onChange: (change: TagChange | undefined) => void;
}

function Tag({ tag: { field, value = "", isMixed, isEdited }, change, onChange }: TagProps): JSX.Element {
  const words = t.tags;
  const label = t.fields[field];
  const isNumber = numeric.includes(field);
  const isReverted = change !== undefined && change.value === undefined;
  const isCleared = isMixed && change?.value === "";
  const untouched = isMixed ? words.mixed : undefined;
  return (
    <div className="tags-field" data-number={isNumber} data-changed={change !== undefined}>
      <Field
        label={label}
        value={change ? change.value : value}
        placeholder={isReverted ? words.asInFile : isCleared ? t.none : untouched}
        required={field === "title" && change?.value !== undefined}
        maxLength={isNumber ? 4 : tagLengthLimit}
        inputMode={isNumber ? "numeric" : undefined}
        pattern={isNumber ? "[0-9]*" : undefined}
        onChange={(typed) => onChange(typed === value ? undefined : { field, value: typed })}
      />
      <span className="tags-buttons">
        {isMixed && field !== "title" && (
          <IconButton
            className="toggle"
            icon="remove"
            label={common.actOn(words.clear, label)}
            aria-pressed={isCleared}
            onClick={() => onChange(isCleared ? undefined : { field, value: "" })}
          />
        )}
        {isEdited && (
          <IconButton
            className="toggle"
            icon="undo"
            label={common.actOn(words.revert, label)}
            aria-pressed={isReverted}
            onClick={() => onChange(isReverted ? undefined : { field })}
          />
        )}
      </span>
    </div>
  );
}
