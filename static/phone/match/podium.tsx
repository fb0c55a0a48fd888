// The end of a match: its podium, your own line, the standings, the awards and a picture to keep.

import type { Honour, Match } from "../../common/generated/types";
import { Awards } from "../../common/match/honours";
import { Podium } from "../../common/match/podium";
import { Scoreboard } from "../../common/match/scoreboard";
import { championLine, honourText } from "../../common/match/words";
import type { Shown } from "../../common/store/store";
import { inGame } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { classes } from "../../common/ui/helpers";
import { useDevice } from "../device/device";
import { useSettled } from "../../common/ui/taps";
import { Section } from "../parts/controls";
import { Notices, Offline } from "../parts/notices";
import { openSheet } from "../parts/sheet";
import type { Joined } from "../types";
import { PictureSheet } from "./picture";
import { OwnPoints, Pieces, ownStandings } from "./pieces";

/** With no ending, all is told. */
export function Finish({
  phone,
  match,
  ending,
}: {
  phone: Joined;
  match: Match;
  ending: Shown["ending"];
}) {
  const { view } = phone;
  if (ending && !ending.championTold) {
    // Everyone has just seen who won a decisive final.
    return (
      <Section title={t(match.decisive_final ? "match.podium" : "match.title.podium")}>
        {!view.show.on_phones && <p>{t("look_up")}</p>}
      </Section>
    );
  }
  return (
    <>
      <Section title={ending ? t("match.podium") : championLine(match)}>
        <Pieces>
          <Podium match={match} />
        </Pieces>
        {ownStandings(phone, match).map(
          ({ line, name }) => line && <OwnHonour line={line} name={phone.sharers && name} />,
        )}
        <button class="button gold" onClick={() => openSheet(() => <PictureSheet match={match} />)}>
          {t("picture")}
        </button>
      </Section>
      <OwnPoints phone={phone} match={match} />
      <Pieces>
        <Scoreboard view={view} match={match} settled />
        {(!ending || ending.awardsTold) && <Awards match={match} />}
      </Pieces>
    </>
  );
}

function OwnHonour({ line, name }: { line: Honour; name: string | null }) {
  const { title, why } = honourText(line);
  return (
    <p class="own-award own-line">
      {name && (
        <>
          <bdi>{name}</bdi>:{" "}
        </>
      )}
      <span class="shout">{title}</span> {why}
    </p>
  );
}

/** A screen of its own, once the table has moved on. */
export function KeptPodium({ phone, podium }: { phone: Joined; podium: Match }) {
  const { letGo } = useDevice().podium;
  const playing = inGame(phone.view);
  // It comes up by itself, perhaps under a thumb that was on its way to something else.
  const settled = useSettled();
  return (
    <div class="page lobby">
      <main class="stack" tabindex={-1} data-landing data-scrolls>
        <Offline phone={phone} />
        <Notices phone={phone} />
        <Finish phone={phone} match={podium} ending={null} />
      </main>
      <footer class="stack">
        <p class="lead" role="status">
          {playing && t("podium.game_on")}
        </p>
        <button
          class={classes("button", playing && "gold")}
          aria-disabled={!settled}
          onClick={() => settled && letGo()}
        >
          {t("close")}
        </button>
      </footer>
    </div>
  );
}
