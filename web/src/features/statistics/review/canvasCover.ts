import { hueOf, initialOf } from "../../artwork/generatedCover";
import { drawText } from "./canvasText";

export interface LoadedCover {
  name: string;
  image: HTMLImageElement | undefined;
}

/** A square, by its centre. */
export interface CoverPlace {
  x: number;
  y: number;
  side: number;
}

/** Draws a cover with round corners and a shadow. Without an image, it makes one up from the name. */
export function drawCover(context: CanvasRenderingContext2D, cover: LoadedCover, place: CoverPlace): void {
  const { x, y, side } = place;
  const left = x - side / 2;
  const top = y - side / 2;
  const hue = hueOf(cover.name);
  const blend = context.createLinearGradient(left, top, left + side, top + side);
  blend.addColorStop(0, `hsl(${hue + 20} 70% 62%)`);
  blend.addColorStop(1, `hsl(${hue - 40} 65% 28%)`);

  context.save();
  context.beginPath();
  context.roundRect(left, top, side, side, side / 18);
  context.fillStyle = cover.image ? "#000" : blend;
  context.shadowColor = "rgb(0 0 0 / 0.5)";
  context.shadowBlur = 60;
  context.shadowOffsetY = 18;
  context.fill();
  context.shadowColor = "transparent";
  context.clip();
  if (cover.image) {
    const { naturalWidth, naturalHeight } = cover.image;
    const scale = side / Math.min(naturalWidth, naturalHeight);
    const width = naturalWidth * scale;
    const height = naturalHeight * scale;
    context.drawImage(cover.image, x - width / 2, y - height / 2, width, height);
  } else {
    drawText(context, initialOf(cover.name), {
      x,
      y,
      width: side,
      size: side * 0.42,
      weight: 700,
      align: "center",
    });
  }
  context.restore();
}
