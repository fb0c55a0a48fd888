// What interrupts the show: a lost connection, a failing disk, a pause, a request for a seat,
// and damage that was found at start-up.

import type { View } from "../common/generated/types";
import { t, type Prefix, type Suffix } from "../common/text/i18n";
import { about } from "../common/text/names";
import { Fit } from "../common/ui/fit";
import type { Show } from "./types";

/** Why the table stands still, if it does. */
export function troubleOf({ view, online }: Show) {
  const kind = !online ? "offline" : view.not_saving ? "not_saving" : view.paused_by;
  if (!kind) return null;
  if (online && view.abandoned) return { title: t("tv.abandoned"), detail: t("tv.abandoned.why") };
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
  if (!trouble) return requestOf(show) || setAsideOf(show.view);
  return (
    <div class="tv-notice tv-trouble">
      <Fit>
        <strong>{trouble.title}</strong> · {trouble.detail}
      </Fit>
    </div>
  );
}

const setAsideOf = ({ set_aside }: View) =>
  set_aside && (
    <div class="tv-notice tv-set-aside" role="status">
      <Fit>{t(`tv.set_aside.${set_aside}`)}</Fit>
    </div>
  );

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
