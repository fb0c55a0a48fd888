// What needs an answer or a warning, on any screen: a pause, a held seat, a request, a full disk.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { You } from "../../common/generated/types";
import { STOOD_IN_FOR, inGame, isHeldForNextGame, joinAs } from "../../common/table/situation";
import { keyIn, t, type Key, type Phrase } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { Fit } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { useRedraw } from "../../common/ui/hooks";
import { recall, remember } from "../../common/ui/storage";
import { linkTrouble } from "../game/headline";
import { SeatRequest } from "../join/recovery";
import type { Guest, Joined, Phone } from "../types";
import { Buttons, Icon, type Button } from "./controls";
import { confirmFirst } from "./sheet";
import { voteOn } from "./vote";
import "./notices.css";

interface Notice {
  key: string;
  line?: Phrase;
  /** Without any, it is an alarm. */
  buttons?: Button[];
  /** Takes it away unanswered. */
  dismiss?: () => void;
  /** In place of those. */
  drawn?: ComponentChildren;
}

/** By now it is no blip, and the table has let go of this phone, so its seat can be asked for. */
const RESCAN_AFTER_MS = 20000;

/** A sharer who has gone to bed would otherwise fill the others' screen all evening. */
const dismissed = new Set<string>();

/** The most pressing first, since a short screen may show only one. */
function useOpenNotices(phone: Joined): Notice[] {
  const redraw = useRedraw();
  const { view, send, everyone } = phone;
  const { you } = view;
  const one = (key: Key, onClick: () => unknown): Button[] => [
    { label: t(key), kind: "gold", onClick },
  ];
  const notices: Notice[] = [];
  if (view.not_saving) notices.push({ key: "disk", line: ["not_saving"] });
  // One at a time: after a change of address, every guest asks at once.
  const approver = everyone.find((each) => each.view.you.approves.length > 0);
  const request =
    approver && view.requests.find(({ id }) => approver.view.you.approves.includes(id));
  if (request) {
    const drawn = <SeatRequest phone={approver} request={request} />;
    notices.push({ key: `request ${request.id}`, drawn });
  }
  const able = (control: You["controls"][number]) =>
    everyone.find((each) => each.view.you.controls.includes(control));
  const [resumer, clearer, closer] = [able("resume"), able("afresh"), able("last_orders")];
  const waysOn = [
    ...(resumer ? one("resume", () => resumer.send({ do: "resume" })) : []),
    ...(clearer
      ? [{ label: t("afresh"), kind: "", onClick: () => clearer.send({ do: "afresh" }) }]
      : []),
  ];
  if (waysOn.length) notices.push({ key: "resume", buttons: waysOn });
  // In a pause the banner has the vote's words.
  const vote = view.paused && voteOn(phone);
  if (vote) notices.push({ key: "vote", buttons: vote.buttons });
  if (you.host_from !== null) {
    const buttons = one("rules.done", () => send({ do: "here" }));
    notices.push({ key: "host", line: ["new_host", { name: you.host_from }], buttons });
  }
  for (const each of everyone) {
    const isShared = everyone.length > 1;
    const line = heldLine(each, isShared);
    const { id, name } = each.view.you;
    // It is told again in the next game, and on another person's screen.
    const key = `held ${id} ${view.game} ${you.id}`;
    const buttons = one("held.take", () => each.send(joinAs(name)));
    const dismiss = () => {
      dismissed.add(key);
      redraw();
    };
    if (!line) dismissed.delete(key);
    else if (!isShared) notices.push({ key, line, buttons });
    else if (!dismissed.has(key)) notices.push({ key, line, buttons, dismiss });
  }
  const hurrier = everyone.find((each) => each.view.you.can.includes("play_for"));
  if (hurrier && view.awaited !== null) {
    const label = named(["play_for", { name: view.seats[view.awaited].name }]);
    const onClick = () => hurrier.send({ do: "play_for", turn: view.turn });
    notices.push({ key: "play for", buttons: [{ label, kind: "", onClick }] });
  }
  if (closer && view.overrunning && recall("played_on") !== view.game) {
    const command = { do: "last_orders", game: view.game } as const;
    const playOn = () => {
      remember("played_on", String(view.game));
      redraw();
    };
    const buttons = [
      { label: t("vote.not_yet"), kind: "", onClick: playOn },
      ...one("last_orders.suggested", () =>
        confirmFirst({ topic: "last_orders", command, by: closer }),
      ),
    ];
    notices.push({ key: "last orders", buttons });
  }
  return notices;
}

/** For a game's frame, which has room for only the first. */
export function useNotices(phone: Joined): Notice[] {
  const notices = useOpenNotices(phone);
  return useLongLost(phone) ? [{ key: "rescan", line: ["offline.rescan"] }] : notices;
}

/** What to tell someone whose cards a bot is playing, or will play in the next game. */
function heldLine({ view }: Guest, byName: boolean): Phrase | null {
  const { name, standing } = view.you;
  if (!inGame(view))
    return byName && isHeldForNextGame(view.you) ? ["held.sharer", { name }] : null;
  if (!STOOD_IN_FOR.includes(standing)) return null;
  return byName
    ? ["held.sharer", { name }]
    : [standing === "benched" ? "held" : keyIn("held", standing)];
}

export const Notices = ({ phone }: { phone: Joined }) => (
  <div class="notices" aria-live="polite">
    {useOpenNotices(phone).map((notice) => (
      <OneNotice {...notice} key={notice.key} />
    ))}
  </div>
);

export function OneNotice({ line, buttons, dismiss, drawn }: Notice) {
  if (drawn) return drawn;
  return (
    <div class={classes("notice", !buttons ? "alarm" : line ? "asks" : "bare")}>
      {line && <Fit>{named(line)}</Fit>}
      {dismiss && (
        <button class="button decline" aria-label={t("close")} onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
      {buttons && <Buttons buttons={buttons} />}
    </div>
  );
}

/** For screens without a banner, which says so during a game. */
export function Offline({ phone }: { phone: Phone }) {
  const trouble = linkTrouble(phone);
  const longLost = useLongLost(phone);
  return (
    <div class="offline" role="status">
      {trouble && (
        <p class="notice alarm">
          {t(trouble)} · {t(`${trouble}.about`)}
        </p>
      )}
      {longLost && <p class="notice alarm">{t("offline.rescan")}</p>}
    </div>
  );
}

/** A page cannot learn that the computer has a new address, so after a while it suggests as much. */
function useLongLost({ online }: Phone) {
  const [due, setDue] = useState(false);
  useLayoutEffect(() => {
    setDue(false);
    const timer = online ? undefined : setTimeout(() => setDue(true), RESCAN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return due && !online;
}
