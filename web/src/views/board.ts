// A chessboard. Row 1 is at the top and column 1 at the left, as in the terminal.

import type { Board, Square } from "../protocol";

/** A square to draw the eye to. */
export interface Focus {
  square: Square;
  isKept: boolean;
  differs: boolean;
}

/** Of one square. The queen in index.html is drawn to the same scale. */
const SIDE = 100;

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

function corner([row, column]: Square): { x: number; y: number } {
  return { x: (column - 1) * SIDE, y: (row - 1) * SIDE };
}

function squares(size: number, margin: number): SVGElement[] {
  const lines = Array.from({ length: size }, (_, at) => at + 1);
  const dark = lines
    .flatMap((row) => lines.map((column): Square => [row, column]))
    .filter(([row, column]) => (row + column) % 2 === 1)
    .map(corner)
    .map(({ x, y }) => `M${x},${y}h${SIDE}v${SIDE}h-${SIDE}z`);
  const label = (x: number, y: number, line: number): SVGElement =>
    shape("text", { x, y, "font-size": 0.6 * margin }, String(line));
  const whole = { width: size * SIDE, height: size * SIDE };

  return [
    shape("rect", { class: "light", ...whole }),
    shape("path", { class: "dark", d: dark.join("") }),
    shape("rect", { class: "edge", ...whole }),
    ...lines.map((line) => label(-margin / 2, (line - 0.5) * SIDE, line)),
    ...lines.map((line) => label((line - 0.5) * SIDE, -margin / 2, line)),
  ];
}

function attackLine([from, to]: [Square, Square]): SVGElement {
  const middle = (square: Square): string => {
    const { x, y } = corner(square);
    return `${x + SIDE / 2},${y + SIDE / 2}`;
  };
  return shape("path", { class: "attack", d: `M${middle(from)}L${middle(to)}` });
}

/** A sign as well as a colour, for those who cannot tell the colours apart. */
const SIGNS = {
  difference: "M0,-9v10M0,9v.1",
  kept: "M-8,0l6,6l10,-12",
  refused: "M-6,-6l12,12M6,-6l-12,12",
};

function toneOf({ isKept, differs }: Focus): keyof typeof SIGNS {
  if (differs) return "difference";
  return isKept ? "kept" : "refused";
}

function badge(focus: Focus): SVGElement {
  const { x, y } = corner(focus.square);
  const tone = toneOf(focus);
  const transform = `translate(${x + SIDE - 18},${y + SIDE - 18})`;
  const group = shape("g", { class: `badge ${tone}`, transform });
  group.append(shape("circle", { r: 17 }), shape("path", { d: SIGNS[tone] }));
  return group;
}

function describe({ size, queens, attack }: Board): string {
  const name = ([row, column]: Square): string => `row ${row}, column ${column}`;
  const placed = queens.length > 0 ? `queens at ${queens.map(name).join("; ")}` : "no queens";
  const threat = attack
    ? ` The queen at ${name(attack[0])} attacks the one at ${name(attack[1])}.`
    : "";
  return `A board of size ${size}, with ${placed}.${threat}`;
}

export function emptyBoard(size: number): Board {
  return { size, queens: [], attack: null };
}

export function drawBoard(board: Board, focus?: Focus): SVGElement {
  const margin = Math.max(board.size, 3) * 5;
  const side = board.size * SIDE + 2 * margin;
  const picture = shape("svg", {
    class: "board",
    viewBox: `${-margin} ${-margin} ${side} ${side - margin + 4}`,
    role: "img",
    "aria-label": describe(board),
    style: `--size: ${board.size}`,
  });

  picture.append(...squares(board.size, margin));
  if (focus) {
    const place = { ...corner(focus.square), width: SIDE, height: SIDE };
    picture.append(shape("rect", { class: `focus ${toneOf(focus)}`, ...place }));
  }
  if (board.attack) picture.append(attackLine(board.attack));
  for (const queen of board.queens) {
    const isInAttack = board.attack?.some(
      ([row, column]) => row === queen[0] && column === queen[1],
    );
    const className = isInAttack ? "queen attacked" : "queen";
    picture.append(shape("use", { href: "#queen", class: className, ...corner(queen) }));
  }
  if (focus) picture.append(badge(focus));
  return picture;
}
