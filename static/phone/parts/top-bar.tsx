// The strip at the top of every screen after joining: who you are, and the ways to everything else.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Character, colourOf } from "../../common/art/character";
import type { MoodName } from "../../common/art/moods";
import type { You } from "../../common/generated/types";
import { pieOr } from "../../common/store/forfeit";
import { isHeldForNextGame } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { Fill } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { openLateSheet, rest } from "../background";
import { useDevice } from "../device/device";
import type { Joined } from "../types";
import { Tool } from "./controls";
import { Reactions } from "./reactions";
import "./top-bar.css";

export function TopBar({
  phone,
  status,
  hideable,
  pleased,
  displaced,
}: {
  phone: Joined;
  status: ComponentChildren;
  hideable?: boolean;
  /** Its owner has just got away with something. */
  pleased?: boolean;
  /** Something that has no better place just now than the name's. */
  displaced?: ComponentChildren;
}) {
  const { you, show, phase, claim } = phone.view;
  const { prefers, toggle } = useDevice();
  const [reacting, setReacting] = useState(false);
  const eye = prefers.hidden ? "show" : "hide";
  return (
    <header class={classes("top-bar", reacting && "reacting")}>
      <div class="me">
        {show.on_phones && rest && (
          <rest.Cheers besides={phase === "challenge" ? claim?.seat : undefined} />
        )}
        {displaced && <div class="displaced">{displaced}</div>}
        <Character
          character={you.character}
          mood={pieOr(phone.view, you.seat, pleased ? "delighted" : moodOf(phone))}
        />
        <p class="grows">
          <bdi style={{ color: colourOf(you.character) }}>{you.name}</bdi>
          <small>
            <Fill>{status}</Fill>
          </small>
        </p>
      </div>
      {phone.putAway && <Tool name="away" onClick={phone.putAway} />}
      {hideable && !phone.putAway && <Tool name={eye} onClick={() => toggle("hidden")} />}
      <Reactions phone={phone} open={reacting} setOpen={setReacting} />
      <Tool name="menu" aria-haspopup="dialog" onClick={() => openLateSheet((rest) => rest.Menu)} />
    </header>
  );
}

export function roleOf(you: You) {
  const { host, seat, next_deal } = you;
  if (isHeldForNextGame(you)) return t("tag.held");
  if (host) return t("tag.host");
  if (next_deal === "in") return t(seat === null ? "tag.next_game" : "tag.seated");
  return t(next_deal === "gone" ? "tag.left" : `tag.${next_deal}`);
}

function moodOf({ view: { you, claim, reveal }, suspense }: Joined): MoodName {
  if (!claim || claim.seat !== you.seat) return "calm";
  if (!reveal || suspense) return "sly";
  return reveal.lie ? "caught" : "cleared";
}
