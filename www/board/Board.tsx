import "./board.css";
import type { JSX } from "preact";
import { Canvas } from "../ui/Canvas.tsx";
import { at } from "../ui/format.ts";
import { paintBoard } from "./painter.ts";
import type { Picture } from "./picture.ts";

export function Board({ picture }: { picture: Picture }): JSX.Element {
  const queens = picture.queens.filter((queen) => !queen.hollow).map(at);
  return (
    <div class="board" role="img" aria-label="Board" aria-description={`Queens: ${queens.join(", ") || "none"}`}>
      <Canvas paint={(surface) => paintBoard(surface, picture)} />
    </div>
  );
}
