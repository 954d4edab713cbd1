import "./Tint.css";
import { type CSSProperties, useCallback } from "react";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { mainColour } from "./adapters/mainColour";
import { hueOf } from "./generatedCover";
import { usePicture } from "./usePicture";

/** A cover, or the name from which one is generated. */
export interface CoverSource {
  artwork: string | undefined;
  name: string;
}

interface TintAttributes {
  "data-tinted"?: true;
  style?: CSSProperties;
}

/** The attributes that give an element, and all within it, colours that are derived from a cover. */
export function useTint(cover: CoverSource | undefined): TintAttributes {
  const { source, hasFailed } = usePicture(cover?.artwork, "small");
  const { data } = useAsyncResult(
    // A picture that cannot be decoded only leaves the page in its usual colours.
    useCallback(async () => source && mainColour(source).catch(() => undefined), [source]),
  );
  const colour = cover && (hasFailed ? `oklch(0.56 0.17 ${hueOf(cover.name)})` : data);
  return colour ? { "data-tinted": true, style: { "--cover-colour": colour } as CSSProperties } : {};
}
