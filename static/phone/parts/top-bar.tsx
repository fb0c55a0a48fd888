// The strip at the top of every screen after joining: who you are, and the ways to everything else.

import { Character, colourOf } from "../../common/art/character";
import { pieOr } from "../../common/store/forfeit";
import { t } from "../../common/text/i18n";
import { useState } from "preact/hooks";
import { classes } from "../../common/ui/helpers";
import { Tool } from "./controls";
import { Cheers, Reactions } from "./reactions";
import { Fill } from "../../common/ui/fit";
import { isHeldForNextGame } from "../../common/table/situation";
import { Menu } from "../menu/menu";

import type { Joined } from "../types";

export function TopBar({
  phone,
  status,
  hideable,
  pleased,
  displaced,
}: {
  phone: Joined;
  status: unknown;
  hideable?: boolean;
  /** Its owner has just got away with something. */
  pleased?: boolean;
  /** Something that has no better place just now than the name's. */
  displaced?: unknown;
}) {
  const { you, show } = phone.view;
  const [reacting, setReacting] = useState(false);
  const eye = phone.prefers.hidden ? "show" : "hide";
  return (
    <header class={classes("top-bar", reacting && "reacting")}>
      <div class="me">
        {show.on_phones && <Cheers />}
        {displaced && <div class="displaced">{displaced}</div>}
        <Character
          character={you.character}
          mood={pieOr(phone.view, you.seat, pleased ? "winning" : moodOf(phone))}
        />
        <p class="grows">
          <bdi style={{ color: colourOf(you.character) }}>{you.name}</bdi>
          <small>
            <Fill>{status}</Fill>
          </small>
        </p>
      </div>
      {phone.putAway && <Tool name="away" onClick={phone.putAway} />}
      {hideable && !phone.putAway && <Tool name={eye} onClick={() => phone.toggle("hidden")} />}
      <Reactions phone={phone} open={reacting} setOpen={setReacting} />
      <Tool name="menu" aria-haspopup="dialog" onClick={() => phone.open(Menu)} />
    </header>
  );
}

export function roleOf(you: Joined["view"]["you"]) {
  const { host, seat, next_deal } = you;
  if (isHeldForNextGame(you)) return t("tag.held");
  if (host) return t("tag.host");
  if (next_deal === "in") return t(seat === null ? "tag.next_game" : "tag.seated");
  return t(next_deal === "gone" ? "tag.left" : `tag.${next_deal}`);
}

function moodOf({ view: { you, claim, reveal }, suspense }: Joined) {
  if (!claim || claim.seat !== you.seat) return "calm";
  if (!reveal || suspense) return "sly";
  return reveal.lie ? "caught" : "cleared";
}
