import type { LibraryQuery, QueryRule, RuleGroup, RuleMatch } from "../../generated/swift";
import { ruleDepthLimit } from "../../generated/swift";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { RuleRow } from "./RuleRow";
import { newRule, withGroup, withoutGroup } from "./ruleEditing";
import { t } from "./strings";

interface Props {
  query: LibraryQuery;
  index: number;
  depth: number;
  onChange: (query: LibraryQuery) => void;
}

/** A group's rules, and the groups within it. */
export function RuleGroupView({ query, index, depth, onChange }: Props): JSX.Element | null {
  const group = query.groups[index];
  if (!group) return null;
  const { match, rules } = group;
  const setRules = (next: QueryRule[]): void => onChange(withGroup(query, index, { rules: next }));
  const inner: RuleGroup = {
    match: match === "all" ? "any" : "all",
    rules: [newRule("genre")],
    parent: index,
  };
  return (
    <fieldset className="rule-group" aria-label={depth === 1 ? t.rules : t.group}>
      <header>
        <select
          className="text-field"
          aria-label={t.match}
          value={match}
          onChange={({ target }) => onChange(withGroup(query, index, { match: target.value as RuleMatch }))}
        >
          <option value="all">{t.matches.all}</option>
          <option value="any">{t.matches.any}</option>
        </select>
        {depth > 1 && (
          <IconButton
            className="toggle"
            icon="delete"
            label={t.removeGroup}
            onClick={() => onChange(withoutGroup(query, index))}
          />
        )}
      </header>
      <ul>
        {[...rules.entries()].map(([place, rule]) => (
          <RuleRow
            key={place}
            rule={rule}
            onChange={(changed) => setRules(rules.map((old) => (old === rule ? changed : old)))}
            onRemove={() => setRules(rules.filter((_, at) => at !== place))}
          />
        ))}
      </ul>
      {[...query.groups.entries()].map(
        ([place, { parent }]) =>
          parent === index && (
            <RuleGroupView key={place} {...{ query, onChange }} index={place} depth={depth + 1} />
          ),
      )}
      <div className="rule-buttons">
        <Button tone="bare" onClick={() => setRules([...rules, newRule("artist")])}>
          <Icon name="add" />
          {t.addRule}
        </Button>
        {depth < ruleDepthLimit && (
          <Button tone="bare" onClick={() => onChange({ ...query, groups: [...query.groups, inner] })}>
            <Icon name="add" />
            {t.addGroup}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
