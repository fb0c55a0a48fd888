// A picture of a match's result to keep. It is painted here, so it needs no internet.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Character, colourOf } from "../../common/art/character";
import { CREAM, GOLD, INK } from "../../common/art/drawing";
import type { Match, MatchStanding } from "../../common/generated/types";
import { honourText, standingsOf } from "../../common/match/words";
import { dateText } from "../../common/text/dates";
import { t } from "../../common/text/i18n";
import { tell } from "../parts/note";
import { Sheet, closeSheet } from "../parts/sheet";

const WIDTH = 1080;
const MARGIN = 60;
const FLOOR = 900;
const ROW = 104;
const STEP_WIDTH = 310;
/** The champion stands in the middle. */
const STEP_MIDDLES = [WIDTH / 2, WIDTH / 2 - STEP_WIDTH - 10, WIDTH / 2 + STEP_WIDTH + 10];
const STEPS = [
  { height: 260, colour: GOLD },
  { height: 200, colour: "#cfd3e8" },
  { height: 160, colour: "#e0a070" },
];
const LILAC = "#b9b2e2";

export function PictureSheet({ match }: { match: Match }) {
  const [picture, setPicture] = useState<string | null>(null);
  useEffect(() => {
    paint(match).then(setPicture, () => {
      closeSheet();
      tell(t("picture.failed"));
    });
  }, []);
  return (
    <Sheet title={t("picture")}>
      {picture && (
        <>
          <img class="picture" src={picture} alt={titleOf(match)} />
          <a class="button gold" href={picture} download="cheat-party.png">
            {t("picture.save")}
          </a>
          <p class="aside">{t("picture.about")}</p>
        </>
      )}
    </Sheet>
  );
}

function titleOf(match: Match) {
  const champions = standingsOf(match, match.champions);
  return champions.length === 1
    ? t("match.champion", { name: champions[0].name })
    : t("match.shared");
}

/** @returns A PNG, as a data address. */
async function paint(match: Match): Promise<string> {
  const { standings } = match;
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = FLOOR + standings.length * ROW + 2 * MARGIN - 20;
  const brush = canvas.getContext("2d") as CanvasRenderingContext2D;
  const faces = await Promise.all(standings.map(faceOf));
  await document.fonts.ready;

  brush.fillStyle = "#12102a";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  const date = dateText(Date.now(), {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  write(brush, `${t("door.title")} · ${date}`, { y: 80, size: 38, colour: LILAC });
  write(brush, titleOf(match), { y: 185, size: 84, colour: GOLD, shout: true });
  STEPS.forEach((_, index) => {
    const sharing = standings.filter(({ place }) => place === index + 1);
    const theirFaces = sharing.map((row) => faces[standings.indexOf(row)]);
    if (sharing.length) paintStep(brush, sharing, theirFaces, STEP_MIDDLES[index]);
  });
  standings.forEach((row, index) =>
    paintRow(brush, row, faces[index], FLOOR + MARGIN - 20 + index * ROW),
  );
  return canvas.toDataURL("image/png");
}

function paintStep(
  brush: CanvasRenderingContext2D,
  sharing: MatchStanding[],
  faces: HTMLImageElement[],
  x: number,
) {
  const [{ place, name, character, points }] = sharing;
  const across = Math.ceil(Math.sqrt(faces.length));
  const { height, colour } = STEPS[place - 1];
  const top = FLOOR - height;
  const size = (place === 1 ? 340 : 260) / across;
  const most = STEP_WIDTH - 20;
  brush.fillStyle = colour;
  brush.fillRect(x - STEP_WIDTH / 2, top, STEP_WIDTH, height);
  faces.forEach((face, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    brush.drawImage(
      face,
      x + (column - across / 2) * size,
      top - 60 - (row + 1) * size,
      size,
      size,
    );
  });
  // Several names would not fit on one step, and the list below has them all.
  if (sharing.length === 1)
    write(brush, name, { x, y: top - 22, size: 46, colour: colourOf(character), most });
  write(brush, String(place), { x, y: top + 84, size: 84, colour: INK, shout: true });
  write(brush, t("match.points", { count: points }), {
    x,
    y: top + 134,
    size: 36,
    colour: INK,
    most,
  });
}

function paintRow(
  brush: CanvasRenderingContext2D,
  { place, name, character, points, line }: MatchStanding,
  face: HTMLImageElement,
  top: number,
) {
  const words = { x: MARGIN + 190, align: "left" as const, most: 640 };
  brush.fillStyle = "#1d1940";
  brush.fillRect(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 8);
  brush.drawImage(face, MARGIN + 84, top + 2, 92, 92);
  write(brush, String(place), {
    x: MARGIN + 44,
    y: top + 64,
    size: 46,
    colour: CREAM,
    shout: true,
  });
  write(brush, name, { ...words, y: top + 42, size: 38, colour: colourOf(character) });
  if (line) {
    const { title, why } = honourText(line);
    write(brush, `${title} · ${why}`, { ...words, y: top + 79, size: 27, colour: LILAC });
  }
  write(brush, String(points), {
    x: WIDTH - MARGIN - 64,
    y: top + 67,
    size: 56,
    colour: GOLD,
    shout: true,
  });
}

function write(
  brush: CanvasRenderingContext2D,
  text: string,
  {
    x = WIDTH / 2,
    y,
    size,
    colour,
    shout,
    align = "center",
    most = WIDTH - 2 * MARGIN,
  }: {
    x?: number;
    y: number;
    size: number;
    colour: string;
    shout?: boolean;
    align?: CanvasTextAlign;
    most?: number;
  },
) {
  const family = getComputedStyle(document.body).getPropertyValue(shout ? "--shout" : "--text");
  const font = (px: number) => `${shout ? 400 : 700} ${px}px ${family}`;
  brush.font = font(size);
  brush.font = font(size * Math.min(1, most / brush.measureText(text).width));
  brush.fillStyle = colour;
  brush.textAlign = align;
  brush.fillText(text, x, y);
}

/** A picture of an SVG has no stylesheet, so it carries its own strokes. */
async function faceOf({ character, place }: MatchStanding) {
  const holder = document.createElement("div");
  render(<Character character={character} mood={place === 1 ? "winning" : "sly"} />, holder);
  const svg = holder.querySelector("svg") as SVGElement;
  const attributes = {
    width: "400",
    height: "400",
    viewBox: "-58 -58 116 116",
    fill: "none",
    "stroke-width": "2",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  Object.entries(attributes).forEach(([name, value]) => svg.setAttribute(name, value));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}
