import "./Setting.css";

interface Props<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

function Label({ label, hint }: { label: string; hint?: string }): JSX.Element {
  return (
    <span>
      {label}
      {hint && <span className="quiet"> {hint}</span>}
    </span>
  );
}

export function Switch(props: Props<boolean> & { disabled?: boolean }): JSX.Element {
  const { value, onChange, disabled, ...text } = props;
  return (
    <label className="setting">
      <Label {...text} />
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

export function Picker<Value extends string>(
  props: Props<Value> & { names: Record<Value, string> },
): JSX.Element {
  const { value, onChange, names, ...text } = props;
  return (
    <label className="setting">
      <Label {...text} />
      <select value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {Object.entries<string>(names).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
