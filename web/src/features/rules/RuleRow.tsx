import { useId } from "react";
import type { QueryField, QueryRule, RuleComparison, RuleEditorRuleChange } from "../../generated/swift";
import { comparisonsByKind, countsDays, fieldKinds, tagLengthLimit } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { common } from "../../ui/strings";
import { useQueryIfAny } from "../../ui/useQuery";
import { t as libraryStrings } from "../library/strings";
import { regions } from "../lists/queries";
import { playlistName } from "../playlists/playlistName";
import { useSession, useView } from "../session/useSession";
import { fieldGroups } from "./ruleFields";
import { t } from "./strings";

interface Props {
  rule: QueryRule;
  onChange: (change: RuleEditorRuleChange) => void;
  onRemove: () => void;
}

/** One rule: its field, its comparison and its values. */
export function RuleRow({ rule, onChange, onRemove }: Props): JSX.Element {
  const { field, comparison, subject, tag } = rule;
  const kind = fieldKinds[field];
  const isOffered =
    !subject && Object.values<QueryField[]>(fieldGroups).some((fields) => fields.includes(field));
  const name = facts(subject && t.subjects[subject], tag ?? t.fields[field]);
  return (
    <li className="rule">
      <select
        className="text-field"
        aria-label={t.field}
        value={isOffered ? field : ""}
        onChange={({ target }) => onChange({ type: "field", field: target.value as QueryField })}
      >
        {!isOffered && <option value="">{name}</option>}
        {Object.entries(fieldGroups).map(([group, fields]) => (
          <optgroup key={group} label={t.fieldGroups[group as keyof typeof fieldGroups]}>
            {fields.map((one) => (
              <option key={one} value={one}>
                {t.fields[one]}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {kind !== "flag" && (
        <select
          className="text-field"
          aria-label={t.comparison}
          value={comparison}
          onChange={({ target }) =>
            onChange({ type: "comparison", comparison: target.value as RuleComparison })
          }
        >
          {comparisonsByKind[kind].map((one) => (
            <option key={one} value={one}>
              {(kind === "date" && t.dateComparisons[one]) || t.comparisons[one]}
            </option>
          ))}
        </select>
      )}
      <Values rule={rule} onChange={onChange} />
      <IconButton
        className="toggle"
        icon="remove"
        label={common.actOn(t.removeRule, name)}
        onClick={onRemove}
      />
    </li>
  );
}

function Values({ rule, onChange }: Omit<Props, "onRemove">): JSX.Element | null {
  const { field, comparison, values } = rule;
  const kind = fieldKinds[field];
  const { libraryAPI } = useSession();
  const playlists = useView("playlists") ?? [];
  const genres = useQueryIfAny(field === "genre" ? libraryAPI.genres() : undefined).data;
  const suggestionsID = useId();
  const [first = ""] = values;
  const set = (value: string, place = 0): void => onChange({ type: "value", value, place });
  if (values.length === 0) return null;

  if (kind === "flag") {
    const isTrue = ["true", "1"].includes(first.toLowerCase()) === (comparison === "equals");

    return (
      <Options
        names={[
          ["true", t.yes],
          ["false", t.no],
        ]}
        value={String(isTrue)}
        onChange={set}
        isBesideField
      />
    );
  }
  if (field === "region" || field === "playlist") {
    const names: [string, string][] =
      field === "region"
        ? regions.map((region) => [region, libraryStrings.regions[region]])
        : playlists.map((playlist) => [playlist.id, playlistName(playlist)]);
    if (!names.some(([id]) => id === first)) names.push([first, t.missingPlaylist]);
    return <Options names={names} value={first} onChange={set} />;
  }

  const isDays = countsDays[comparison];
  const unit = isDays ? t.days : t.units[field];
  const isNumber = kind === "number" || isDays;
  return (
    <span className="rule-values">
      {[...values.entries()].map(([place, value]) => (
        <input
          key={place}
          className="text-field"
          type={kind === "date" && !isDays ? "date" : "text"}
          inputMode={isNumber ? "decimal" : undefined}
          aria-label={values.length > 1 ? [t.from, t.to][place] : t.value}
          placeholder={values.length > 1 ? [t.from, t.to][place] : undefined}
          list={genres && suggestionsID}
          maxLength={tagLengthLimit}
          max="9999-12-31"
          value={value}
          onChange={({ target }) => set(target.value, place)}
        />
      ))}
      {unit && <span className="quiet">{unit}</span>}
      {genres && (
        <datalist id={suggestionsID}>
          {genres.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </span>
  );
}

interface OptionsProps {
  names: [value: string, name: string][];
  value: string;
  isBesideField?: boolean;
  onChange: (value: string) => void;
}

function Options({ names, value, isBesideField, onChange }: OptionsProps): JSX.Element {
  return (
    <select
      className={isBesideField ? "text-field" : "text-field rule-values"}
      aria-label={t.value}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {names.map(([one, name]) => (
        <option key={one} value={one}>
          {name}
        </option>
      ))}
    </select>
  );
}
