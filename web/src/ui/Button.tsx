import "./Button.css";
import type { ButtonHTMLAttributes } from "react";
import { Icon, type IconName } from "./Icon";

type Native = ButtonHTMLAttributes<HTMLButtonElement>;

export function Button({
  tone = "plain",
  ...rest
}: Native & { tone?: "plain" | "primary" | "danger" | "bare" }): JSX.Element {
  return <button type="button" className="button" data-tone={tone} {...rest} />;
}

interface IconButtonProps extends Native {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, className = "", ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
