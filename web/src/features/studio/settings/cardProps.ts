import type { StudioSettings } from "../../../generated/swift";

/** The settings as they have been typed, which may not be saved yet. */
export interface CardProps {
  settings: StudioSettings;
  onChange: (fields: Partial<StudioSettings>) => void;
}
