import type { CoverCache } from "../../artwork/adapters/coverCache";
import { mainColour } from "../../artwork/adapters/mainColour";
import type { CoverSource } from "../../artwork/useTint";
import { coverImage } from "../adapters/coverImage";
import { t } from "../strings";
import { drawCover, type LoadedCover } from "./canvasCover";
import { drawText } from "./canvasText";
import type { ReviewContents } from "./reviewContents";

type Context = CanvasRenderingContext2D;

/** The shape of a phone's screen, and of a story. */
const width = 1080;
const height = 1920;
const margin = 80;
const innerWidth = width - 2 * margin;
const centre = width / 2;
const label = { size: 30, smallest: 24, opacity: 0.72 };

/** By rank: the first in the middle, and the others behind it on either side. */
const coverPlaces = [
  { x: centre, side: 460 },
  { x: centre - 190, side: 370 },
  { x: centre + 190, side: 370 },
  { x: centre - 320, side: 280 },
  { x: centre + 320, side: 280 },
];

/** Draws a year in review as a PNG file, in the colours of its top albums. */
export async function makeReviewPicture(contents: ReviewContents, coverCache: CoverCache): Promise<File> {
  const covers = await Promise.all(contents.covers.map((source) => loadCover(source, coverCache)));
  const colours = await Promise.all(covers.slice(0, 2).map(({ image }) => image && mainColour(image.src)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser has no canvas.");

  drawBackground(context, colours);
  drawHeading(context, contents);
  drawAlbums(context, covers, contents);
  drawLists(context, contents);
  drawFigures(context, contents);
  drawMonths(context, contents);

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!blob) throw new Error("The browser could not make the picture.");
  return new File([blob], `Earshot ${contents.year}.png`, { type: blob.type });
}

/** Offline, a smaller size may be on the device. */
async function loadCover({ artwork, name }: CoverSource, coverCache: CoverCache): Promise<LoadedCover> {
  for (const size of ["large", "medium", "small"] as const) {
    const image = artwork && (await coverImage(coverCache.picture(artwork, size)));
    if (image) return { name, image };
  }
  return { name, image: undefined };
}

/** The glows are faint enough for white text, even from a white cover. */
function drawBackground(context: Context, colours: (string | undefined)[]): void {
  const glows = [
    { colour: colours[0] ?? "rgb(190 50 160)", x: width, y: 250 },
    { colour: colours[1] ?? "rgb(112 54 224)", x: 0, y: height - 250 },
  ];
  context.save();
  context.fillStyle = "#170b38";
  context.fillRect(0, 0, width, height);
  context.globalAlpha = 0.5;
  for (const { colour, x, y } of glows) {
    const glow = context.createRadialGradient(x, y, 0, x, y, 1250);
    glow.addColorStop(0, colour);
    glow.addColorStop(1, colour.replace(")", " / 0)"));
    context.fillStyle = glow;
    context.fillRect(0, 0, width, height);
  }
  context.restore();
}

function drawHeading(context: Context, { year }: ReviewContents): void {
  drawText(context, t.review, { x: margin, y: 110, width: 600, size: 44 });
  drawText(context, "Earshot", {
    x: width - margin,
    y: 110,
    width: 300,
    size: 36,
    weight: 700,
    align: "right",
  });
  drawText(context, year, { x: margin - 6, y: 245, width: innerWidth, size: 190, smallest: 60, weight: 800 });
}

function drawAlbums(context: Context, covers: LoadedCover[], { topAlbum }: ReviewContents): void {
  for (const [rank, place] of [...coverPlaces.entries()].reverse()) {
    const cover = covers[rank];
    if (cover) drawCover(context, cover, { ...place, y: 595 });
  }
  if (!topAlbum) return;
  const centred = { x: centre, width: innerWidth, align: "center" } as const;
  drawText(context, t.topAlbum, { ...label, ...centred, y: 874 });
  drawText(context, topAlbum, { ...centred, y: 940, size: 44, smallest: 32, weight: 700 });
}

function drawLists(context: Context, { lists }: ReviewContents): void {
  const gap = 40;
  const indent = 46;
  const columnWidth = (innerWidth + gap) / lists.length - gap;
  for (const [column, { title, names }] of lists.entries()) {
    const x = margin + column * (columnWidth + gap);
    drawText(context, title, { ...label, x, y: 1050, width: columnWidth });
    for (const [place, name] of names.entries()) {
      const y = 1120 + place * 80;
      drawText(context, String(place + 1), { x, y, width: indent, size: 36, weight: 700, opacity: 0.6 });
      drawText(context, name, {
        x: x + indent,
        y,
        width: columnWidth - indent,
        size: 38,
        smallest: 28,
        weight: 700,
      });
    }
  }
}

function drawFigures(context: Context, { figures }: ReviewContents): void {
  const gap = 30;
  const columnWidth = (innerWidth + gap) / figures.length - gap;
  context.fillStyle = "rgb(255 255 255 / 0.18)";
  context.fillRect(margin, 1508, innerWidth, 2);
  for (const [column, figure] of figures.entries()) {
    const place = { x: margin + column * (columnWidth + gap), width: columnWidth };
    drawText(context, figure.label, { ...label, ...place, y: 1562 });
    drawText(context, figure.value, { ...place, y: 1628, size: 62, smallest: 32, weight: 800 });
  }
}

function drawMonths(context: Context, { months }: ReviewContents): void {
  const gap = 14;
  const base = 1812;
  const barWidth = (innerWidth + gap) / months.length - gap;
  const most = Math.max(...months.map(({ plays }) => plays), 1);
  for (const [place, { name, plays }] of months.entries()) {
    const left = margin + place * (barWidth + gap);
    const barHeight = Math.max((plays / most) * 110, plays > 0 ? 8 : 3);
    context.fillStyle = `rgb(255 255 255 / ${plays === most ? 1 : 0.42})`;
    context.beginPath();
    context.roundRect(left, base - barHeight, barWidth, barHeight, 10);
    context.fill();
    const below = { x: left + barWidth / 2, y: base + 32, width: barWidth + gap };
    drawText(context, name, { ...label, ...below, size: 24, smallest: 16, align: "center" });
  }
}
