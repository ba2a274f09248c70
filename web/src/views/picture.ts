// A drawing that fits its pane, and can be looked at more closely.

import { find, make } from "../dom";

export interface Point {
  x: number;
  y: number;
}

/** Scrolls a pane so that a point of its image, at its natural size, is near the top left. */
function reveal(pane: Element | null, image: HTMLImageElement, { x, y }: Point): void {
  const scale = image.clientWidth / image.naturalWidth;
  pane?.scrollTo(x * scale - 50, y * scale - 35);
}

function zoom(src: string, alt: string, focus: Point | undefined): void {
  const image = make("img", { src, alt });
  const follow = (): void => focus && reveal(find("zoomed"), image, focus);
  image.onload = follow;
  const scale = (by: number): void => {
    image.style.width = `${Math.min(Math.max(image.clientWidth * by, 100), 20_000)}px`;
    follow();
  };
  find("zoom-in").onclick = () => scale(1.5);
  find("zoom-out").onclick = () => scale(1 / 1.5);
  find("zoomed").replaceChildren(image);
  find<HTMLDialogElement>("zoom").showModal();
}

/** As an image, an SVG can run nothing and fetch nothing, whoever wrote it. */
export function picture(svg: string, alt: string, focus?: Point): HTMLElement {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const onclick = (): void => zoom(src, alt, focus);
  const properties = { type: "button", className: "picture", title: "Zoom", onclick } as const;
  const image = make("img", { src, alt });
  const frame = make("button", properties, image);
  image.onload = () => focus && reveal(frame.parentElement, image, focus);
  return frame;
}
