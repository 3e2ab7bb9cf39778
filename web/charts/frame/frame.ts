import type { Chart, Surface } from "../chart.ts";
import { exportPng, exportSvg, type Raster, rasterCanvas } from "./export.ts";
import { add, type Box, set } from "./svg.ts";
import { addText, FONT, LINE, printable, TITLE_SIZE, wrapText } from "./text.ts";
import { colourOf, type Theme, THEMES, type Tone } from "./theme.ts";

/** What every chart's specification holds. */
export interface Described {
  /** What the chart shows, for those who cannot see it. */
  label: string;
}

/** The sheet that a chart is drawn on, filled from top to bottom. */
export class Frame {
  readonly element = document.createElement("div");
  readonly svg = add(this.element, "svg");
  readonly width: number;
  readonly theme: Theme;
  /** Where the next part goes. */
  bottom = 4;
  private readonly rasters: Raster[] = [];

  constructor(
    private readonly surface: Surface,
    readonly label: string,
    /** A chart that cannot use more width takes no more, so that the page can centre it. */
    widest = Infinity,
  ) {
    this.width = Math.floor(Math.min(surface.width, widest));
    this.theme = THEMES[surface.theme];
    // Labels are measured, so nothing that changes their size may come from the page.
    Object.assign(this.element.style, {
      position: "relative",
      width: `${this.width}px`,
      font: `${TITLE_SIZE}px/1.35 ${FONT}`,
      letterSpacing: "normal",
      wordSpacing: "normal",
      textTransform: "none",
      direction: "ltr",
      textRendering: "geometricPrecision",
    });
    Object.assign(this.svg.style, { display: "block", position: "relative", userSelect: "none" });
    set(this.svg, {
      role: "group",
      "aria-label": printable(label),
      "font-family": FONT,

      fill: this.theme.ink,
    });
  }

  colour(tone: Tone): string {
    return colourOf(this.theme, tone);
  }

  /** For marks too many for SVG. They lie under all else, and exports paint them anew. */
  addRaster(box: Box, paint: Raster["paint"]): void {
    this.rasters.push({ box, paint });
    const canvas = rasterCanvas({ box, paint }, devicePixelRatio, false);
    Object.assign(canvas.style, {
      position: "absolute",
      left: `${box.x}px`,
      top: `${box.y}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
    });
    this.svg.before(canvas);
  }

  /** Writes a centred title from `top` down, and returns where it ends. */
  addTitle(text: string, centre: number, top: number, room = this.width - 8): number {
    const fitted = Math.min(room, 2 * Math.min(centre, this.width - centre) - 4);
    const lines = wrapText(text, fitted);
    lines.forEach((line, i) =>
      addText(this.svg, line, centre, top + (i + 0.5) * LINE, {
        anchor: "middle",
        size: TITLE_SIZE,
      }),
    );
    return top + lines.length * LINE;
  }

  finish(): Chart {
    const { svg, width, theme, rasters } = this;
    const height = Math.ceil(this.bottom + 4);
    set(svg, { width, height, viewBox: `0 0 ${width} ${height}` });
    const picture = { svg, width, height, theme, rasters, subject: this.surface.subject };
    return {
      element: this.element,
      toSvg: () => exportSvg(picture),
      toPng: (scale) => exportPng(picture, scale),
    };
  }
}

/** Says why there is nothing to draw, in the chart's place. */
export function notice(surface: Surface, message: string): Chart {
  const frame = new Frame(surface, message);
  frame.bottom = frame.addTitle(message, frame.width / 2, 36) + 32;
  return frame.finish();
}
