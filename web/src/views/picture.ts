// A drawing that fits its pane, and can be looked at more closely.

import { find, make } from "../dom";

function zoom(src: string, alt: string): void {
  const image = make("img", { src, alt });
  const scale = (by: number): void => {
    image.style.width = `${Math.min(Math.max(image.clientWidth * by, 100), 20_000)}px`;
  };
  find("zoom-in").onclick = () => scale(1.5);
  find("zoom-out").onclick = () => scale(1 / 1.5);
  find("zoomed").replaceChildren(image);
  find<HTMLDialogElement>("zoom").showModal();
}

/** As an image, an SVG can run nothing and fetch nothing, whoever wrote it. */
export function picture(svg: string, alt: string): HTMLElement {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const onclick = (): void => zoom(src, alt);
  const properties = { type: "button", className: "picture", title: "Zoom", onclick } as const;
  return make("button", properties, make("img", { src, alt }));
}
