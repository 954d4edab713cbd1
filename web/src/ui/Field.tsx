import "./Field.css";
import { forwardRef, type InputHTMLAttributes, type TextareaHTMLAttributes, useId } from "react";
import { languageOf } from "./languageOf";

interface Typed {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
}

type FieldProps = Typed & Omit<InputHTMLAttributes<HTMLInputElement>, keyof Typed> & { hint?: string };

/** For what is not prose: an address, a name or a key. */
export const verbatim = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false } as const;

/** One line of text, under its label. */
export function Field({ label, hint, value = "", onChange, ...rest }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="text-field"
        autoComplete="off"
        aria-describedby={hint && `${id}-hint`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
      {hint && (
        <p id={`${id}-hint`} className="quiet">
          {hint}
        </p>
      )}
    </div>
  );
}

type TextAreaProps = Typed & Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, keyof Typed>;

/** Text that is edited where it stands, and is as tall as its words need. */
export const TextArea = forwardRef<HTMLTextAreaElement, TextAreaProps>(function TextArea(props, ref) {
  const { label, value = "", onChange, className = "", ...rest } = props;
  return (
    <div className={`text-area ${className}`} data-value={value} lang={languageOf(value)}>
      <textarea
        ref={ref}
        rows={1}
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
    </div>
  );
});
