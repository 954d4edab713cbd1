import { languageOf } from "../../../ui/languageOf";

export interface TextStyle {
  x: number;
  /** Of the middle of the text, whether it takes one line or two. */
  y: number;
  width: number;
  size: number;
  /** A long text shrinks to this size. After that it takes a second line, which may end in an ellipsis. */
  smallest?: number;
  weight?: number;
  opacity?: number;
  align?: "left" | "center" | "right";
}

const lineHeight = 1.2;

/** Draws white text that stays within its width. */
export function drawText(context: CanvasRenderingContext2D, text: string, style: TextStyle): void {
  const { x, y, width, smallest = style.size, weight = 600, opacity = 1, align = "left" } = style;
  const { fontFamily } = getComputedStyle(document.documentElement);
  const fits = (line: string): boolean => context.measureText(line).width <= width;
  context.save();
  context.canvas.lang = languageOf(text) ?? document.documentElement.lang;
  context.fillStyle = `rgb(255 255 255 / ${opacity})`;
  context.textAlign = align;
  context.textBaseline = "middle";

  let size = style.size + 1;
  do {
    size -= 1;
    context.font = `${weight} ${size}px ${fontFamily}`;
  } while (size > smallest && !fits(text));

  const lines = fits(text) ? [text] : twoLines(text, fits);
  for (const [place, line] of lines.entries()) {
    context.fillText(line, x, y + (place - (lines.length - 1) / 2) * size * lineHeight);
  }
  context.restore();
}

/** Breaks at a space if there is one near the end of the line. Chinese and Japanese break anywhere. */
function twoLines(text: string, fits: (line: string) => boolean): string[] {
  const full = longestStart(text, fits);
  const space = text.lastIndexOf(" ", full.length);
  const first = space > full.length / 2 ? text.slice(0, space) : full;
  const rest = text.slice(first.length).trimStart();
  if (fits(rest)) return [first, rest];
  return [first, `${longestStart(rest, (line) => fits(`${line}…`)).trimEnd()}…`];
}

function longestStart(text: string, fits: (line: string) => boolean): string {
  let start = "";
  for (const character of charactersOf(text)) {
    if (!fits(start + character)) break;
    start += character;
  }
  return start;
}

/** Keeps an emoji or an accented letter whole, in the browsers that can. */
function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
