import { pictureWithNotes, stroke } from "../canvas";
import { centreOf, isDark, pathsOf, type Walk } from "./walk";

const [START, MIDWAY, END] = ["#0072b2", "#5a6b8c", "#b34d00"];

export function picture(walk: Walk, closes: boolean): HTMLCanvasElement {
  const { rows, columns, names, route } = walk;
  const kind = route.length < names.length ? "route" : closes ? "closed tour" : "open tour";
  const ends = route.length
    ? `, from ${names[route[0] ?? 0] ?? ""} to ${names[route.at(-1) ?? 0] ?? ""}`
    : "";
  return pictureWithNotes(walk, [`A knight's ${kind} on ${rows}×${columns}${ends}`], (context) => {
    names.forEach((_, square) => {
      const [x, y] = centreOf(walk, square);
      context.fillStyle = isDark(walk, square) ? "#e6e0d2" : "#fbf9f4";
      context.fillRect(x - 50, y - 50, 100, 100);
    });
    stroke(context, `M0 0h${100 * columns}v${100 * rows}H0z`, "#1c1c1c", 2);
    const paths = pathsOf(walk, closes);
    context.lineJoin = "round";
    stroke(context, paths.route, MIDWAY, 4);
    context.setLineDash([10, 8]);
    stroke(context, paths.closing, "#1c1c1c", 4);
    context.setLineDash([]);

    route.forEach((square, i) => {
      const [x, y] = centreOf(walk, square);
      const end = i === 0 ? START : i === route.length - 1 ? END : undefined;
      const disc = `M${x - 29} ${y}a29 29 0 0 0 58 0a29 29 0 0 0-58 0`;
      context.fillStyle = end ?? "#fff";
      context.fill(new Path2D(disc));
      stroke(context, disc, end ?? MIDWAY, 2);
      context.fillStyle = end ? "#fff" : "#1c1c1c";
      context.font = "28px sans-serif";
      context.fillText(String(i + 1), x, y + 2, 50);
    });
  });
}
