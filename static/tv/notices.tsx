// What interrupts the show: a lost connection, a failing disk, a pause, a request for a seat,
// and damage that was found at start-up.

import type { Network, View } from "../common/generated/types";
import { dateText } from "../common/text/dates";
import { t, type Prefix, type Suffix } from "../common/text/i18n";
import { about } from "../common/text/names";
import { Fit } from "../common/ui/fit";
import type { Show } from "./types";

/** Why the table stands still, if it does. */
export function troubleOf({ view, online, network }: Show) {
  const kind = !online ? "offline" : view.not_saving ? "not_saving" : view.paused_by;
  if (!kind) return null;
  if (online && view.abandoned) return { title: t("tv.abandoned"), detail: t("tv.abandoned.why") };
  const backup = kind === "restart" && network?.fallback?.backup;
  if (backup) {
    const source = t("tv.fallback.game", { date: dayText(backup) });
    return { title: t("tv.halt.host"), detail: [source, " ", wayOn("host", view)] };
  }
  return { title: t(`tv.halt.${kind}`), detail: wayOn(kind, view) };
}

function wayOn(kind: Prefix<"why", Suffix<"tv.halt">>, { host, votes }: View) {
  if (kind !== "host" && kind !== "restart") return t(`tv.halt.${kind}.why`);
  if (votes) return t("tv.vote.resume", { ...votes });
  return host === null ? t("tv.halt.no_host") : about(`tv.halt.${kind}.why`, host);
}

/** One strip for a screen between games: its trouble, a request, or what was set aside. Or null. */
export function noticeOf(show: Show) {
  const trouble = troubleOf(show);
  if (!trouble) return requestOf(show) || damageOf(show);
  return (
    <div class="tv-notice tv-trouble">
      <Fit>
        <strong>{trouble.title}</strong> · {trouble.detail}
      </Fit>
    </div>
  );
}

function damageOf({ view: { set_aside }, network }: Show) {
  const text = fallbackText(network) || (set_aside && t(`tv.set_aside.${set_aside}`));
  if (!text) return null;
  return (
    <div class="tv-notice tv-set-aside" role="status">
      <Fit>{text}</Fit>
    </div>
  );
}

/** What was opened in place of a file that could not be read. */
function fallbackText(network: Network | null) {
  if (!network?.fallback) return null;
  const { backup } = network.fallback;
  return backup ? t("tv.fallback.backup", { date: dayText(backup) }) : t("tv.fallback.empty");
}

/** @param day As 2026-12-24. */
const dayText = (day: string) =>
  dateText(Date.parse(day), { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" });

/** The oldest request for a seat, with those that only this screen can answer first. */
export function requestOf({ view, network, online, act }: Show) {
  const local = online && network !== null && network.local;
  const ours = view.requests.find(({ unattended }) => unattended && local);
  const request = ours || view.requests[0];
  if (!request) return null;
  const others = view.requests.length - 1;
  const button = (answer: "approve" | "decline") => (
    <button class="tv-button" onClick={() => act({ do: answer, request: request.id })}>
      {t(`tv.request.${answer}`)}
    </button>
  );

  return (
    <div key={request.id} class="tv-notice tv-request" role="status">
      <Fit>
        <strong>{t("tv.request", { number: request.id })}</strong>{" "}
        {about("tv.request.seat", request.name)}
        {others > 0 && ` (+${others})`}
      </Fit>
      {ours && [button("approve"), button("decline")]}
    </div>
  );
}
