import type { LibraryQuery, RuleEditorEvent, RuleMatch } from "../../generated/swift";
import { ruleDepthLimit } from "../../generated/swift";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { RuleRow } from "./RuleRow";
import { t } from "./strings";

interface Props {
  query: LibraryQuery;
  index: number;
  depth: number;
  send: (event: RuleEditorEvent) => void;
}

/** A group's rules, and the groups within it. */
export function RuleGroupView({ query, index, depth, send }: Props): JSX.Element | null {
  const group = query.groups[index];
  if (!group) return null;
  const { match, rules } = group;
  return (
    <fieldset className="rule-group" aria-label={depth === 1 ? t.rules : t.group}>
      <header>
        <select
          className="text-field"
          aria-label={t.match}
          value={match}
          onChange={({ target }) =>
            send({ type: "setMatch", match: target.value as RuleMatch, group: index })
          }
        >
          <option value="all">{t.matches.all}</option>
          <option value="any">{t.matches.any}</option>
        </select>
        {depth > 1 && (
          <IconButton
            className="toggle"
            icon="delete"
            label={t.removeGroup}
            onClick={() => send({ type: "removeGroup", group: index })}
          />
        )}
      </header>
      <ul>
        {[...rules.entries()].map(([place, rule]) => (
          <RuleRow
            key={place}
            rule={rule}
            onChange={(change) => send({ type: "changeRule", rule: place, group: index, change })}
            onRemove={() => send({ type: "removeRule", rule: place, group: index })}
          />
        ))}
      </ul>
      {[...query.groups.entries()].map(
        ([place, { parent }]) =>
          parent === index && (
            <RuleGroupView key={place} {...{ query, send }} index={place} depth={depth + 1} />
          ),
      )}
      <div className="rule-buttons">
        <Button tone="bare" onClick={() => send({ type: "addRule", group: index })}>
          <Icon name="add" />
          {t.addRule}
        </Button>
        {depth < ruleDepthLimit && (
          <Button tone="bare" onClick={() => send({ type: "addGroup", parent: index })}>
            <Icon name="add" />
            {t.addGroup}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
