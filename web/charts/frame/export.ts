import { add, type Box, set } from "./svg.ts";
import { addText, fitText, TITLE_SIZE } from "./text.ts";
import type { Theme } from "./theme.ts";

export interface Raster {
  box: Box;
  /** Paints in the chart's coordinates. */
  paint: (context: CanvasRenderingContext2D, isForPrint: boolean) => void;
}

interface Picture {
  svg: SVGSVGElement;
  width: number;
  height: number;
  theme: Theme;
  rasters: Raster[];
  subject?: string;
}

const PRINT_SCALE = 4;
const SUBJECT_HEIGHT = 24;
/** Safari refuses a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

export function rasterCanvas(
  { box, paint }: Raster,
  scale: number,
  isForPrint = true,
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(box.width * scale);
  canvas.height = Math.ceil(box.height * scale);
  const context = canvas.getContext("2d")!;
  context.scale(canvas.width / box.width, canvas.height / box.height);
  context.translate(-box.x, -box.y);
  paint(context, isForPrint);
  return canvas;
}

export function exportSvg(picture: Picture, rasterScale = PRINT_SCALE): string {
  const { width, theme, subject } = picture;
  const copy = picture.svg.cloneNode(true) as SVGSVGElement;
  for (const node of copy.querySelectorAll("[data-screen-only]")) node.remove();
  for (const node of [copy, ...copy.querySelectorAll("[style]")]) node.removeAttribute("style");
  set(copy, { role: "img" });

  const top = subject ? -SUBJECT_HEIGHT : 0;
  const height = picture.height - top;
  set(copy, { height, viewBox: `0 ${top} ${width} ${height}` });
  if (subject)
    addText(copy, fitText(subject, width - 8, TITLE_SIZE), 4, top / 2, { size: TITLE_SIZE });

  const under = add(copy, "g");
  add(under, "rect", { y: top, width, height, fill: theme.paper });
  for (const raster of picture.rasters) {
    const image = add(under, "image", { ...raster.box, preserveAspectRatio: "none" });
    // Drawing programs still want the older form of the link.
    const data = rasterCanvas(raster, rasterScale).toDataURL();
    image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", data);
  }
  copy.prepend(under);
  return new XMLSerializer().serializeToString(copy);
}

export async function exportPng(picture: Picture, wanted: number): Promise<Blob> {
  const height = picture.height + (picture.subject ? SUBJECT_HEIGHT : 0);
  const box = { x: 0, y: 0, width: picture.width, height };
  const scale = Math.min(wanted, 0.999 * Math.sqrt(MOST_PIXELS / (box.width * height)));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(exportSvg(picture, scale))}`;
  await image.decode();
  const paint: Raster["paint"] = (context) => context.drawImage(image, 0, 0, box.width, height);
  return new Promise((resolve, reject) =>
    rasterCanvas({ box, paint }, scale).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the image.")),
    ),
  );
}
