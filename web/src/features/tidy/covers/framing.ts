import { type Crop, cropWhole, type PictureSize } from "../../../generated/swift";
import type { PanZoom } from "../../../platform/browser/panZoom";

export const zoomLimit = 8;

/** How a picture lies under the square frame. The centre is in fractions of the turned picture. */
export interface Framing {
  quarterTurns: number;
  x: number;
  y: number;
  zoom: number;
}

export const centred: Framing = { quarterTurns: 0, x: 0.5, y: 0.5, zoom: 1 };

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The turned picture's size, in sides of the frame. */
export function extent({ width, height }: PictureSize, { quarterTurns, zoom }: Framing): PictureSize {
  const scale = zoom / Math.min(width, height);
  const [across, down] = quarterTurns % 2 ? [height, width] : [width, height];
  return { width: across * scale, height: down * scale };
}

/** The picture always fills the frame. */
export function panZoomed(framing: Framing, size: PictureSize, { right, down, zoom }: PanZoom): Framing {
  const zoomed = { ...framing, zoom: clamp(framing.zoom * zoom, 1, zoomLimit) };
  const { width, height } = extent(size, zoomed);
  return {
    ...zoomed,
    x: clamp(framing.x - right / width, 0.5 / width, 1 - 0.5 / width),
    y: clamp(framing.y - down / height, 0.5 / height, 1 - 0.5 / height),
  };
}

/** Clockwise, around what is in the frame. */
export function turned({ quarterTurns, x, y, zoom }: Framing): Framing {
  return { quarterTurns: (quarterTurns + 1) % 4, x: 1 - y, y: x, zoom };
}

/** None if the frame holds the picture just as it is, which then need not be encoded again. */
export function cropOf({ quarterTurns, x, y, zoom }: Framing, size: PictureSize): Crop | undefined {
  if (quarterTurns === 0 && zoom === 1 && size.width === size.height) return undefined;
  const part = (fraction: number): number => Math.round(fraction * cropWhole);
  return { quarterTurns, x: part(x), y: part(y), side: part(1 / zoom) };
}
