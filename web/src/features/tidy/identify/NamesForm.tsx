import "./NamesForm.css";
import { type FormEvent, useState } from "react";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { t } from "../strings";

export type Names = Partial<Record<"title" | "artist" | "album", string>>;

interface Props {
  /** It has a field for each of these. */
  initial: Names;
  titleLabel: string;
  onSearch: (names: Names) => void;
}

/** What to ask MusicBrainz for. */
export function NamesForm({ initial, titleLabel, onSearch }: Props): JSX.Element {
  const [names, setNames] = useState(initial);

  function search(event: FormEvent): void {
    event.preventDefault();
    onSearch({ ...names });
  }

  return (
    <form className="names-form" onSubmit={search}>
      {(Object.keys(names) as (keyof Names)[]).map((name) => (
        <Field
          key={name}
          label={name === "title" ? titleLabel : t.fields[name]}
          enterKeyHint="search"
          value={names[name]}
          onChange={(value) => setNames({ ...names, [name]: value })}
        />
      ))}
      <Button type="submit" disabled={!names.title?.trim() && !names.artist?.trim()}>
        <Icon name="search" />
        {t.identify.search}
      </Button>
    </form>
  );
}
