// The end of a match: its ceremony, and the same slides going round afterwards.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Match, View } from "../generated/types";
import { slideGone, type Ending } from "../store/ending";
import { ceremonySlides, type CeremonySlide } from "../store/slides";
import { Plaques } from "../table/records";
import { t } from "../text/i18n";
import { Fit } from "../ui/fit";
import { Award } from "./award";
import { Lines } from "./honours";
import { Podium } from "./podium";
import { Scoreboard } from "./scoreboard";
import { championLine } from "./words";

const ENCORE_MS = 10000;

/**
 * `triumph` comes with
 * the champion.
 */
export function Ceremony({
  view,
  match,
  ending,
  triumph,
}: {
  view: View;
  match: Match;
  ending: Ending;
  triumph?: ComponentChildren;
}) {
  const { slide: index, onPodium, championTold: crowned } = ending;
  const slide = ending.slides[index] as CeremonySlide;
  const goneMs = slideGone(view, slide);
  const isPodium = slide.kind === "podium";
  const title = isPodium && crowned ? championLine(match) : titleOf(slide);
  return (
    <>
      {isPodium && crowned && triumph}
      <section key="ceremony" class="match-ceremony" data-slide={slide.kind} aria-live="polite">
        <Fit key={`${index} ${crowned}`} as="h1" class="match-title shout">
          {title}
        </Fit>
        <Showing key={index} {...{ view, match, slide, onPodium, goneMs }} />
      </section>
    </>
  );
}

const titleOf = ({ kind, records = [] }: CeremonySlide) =>
  kind === "records" ? t("record.new", { count: records.length }) : t(`match.title.${kind}`);

/** See `Scoreboard`. */
export function Encore({ view, match, most }: { view: View; match: Match; most?: number }) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), ENCORE_MS);
    return () => clearInterval(timer);
  }, []);
  const [podium, ...honours] = ceremonySlides(match);
  const slides = [podium, { kind: "table" as const }, ...honours];
  return <Showing key={turns} {...{ view, match, most }} slide={slides[turns % slides.length]} />;
}

function Showing({
  view,
  match,
  slide,
  onPodium,
  goneMs,
  most,
}: {
  view: View;
  match: Match;
  slide: CeremonySlide | { kind: "table" };
  /** See `Podium`. */
  onPodium?: number;
  goneMs?: number;
  most?: number;
}) {
  if (slide.kind === "podium") return <Podium {...{ match, onPodium, goneMs }} />;
  if (slide.kind === "records") return <Plaques records={slide.records!} />;
  if (slide.kind === "awards") return <Award award={slide.award!} goneMs={goneMs} />;
  if (slide.kind === "lines") return <Lines rows={slide.rows!} />;
  return <Scoreboard {...{ view, match, most }} settled />;
}
