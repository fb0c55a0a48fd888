// The first screen: type a name and you are seated.

import type { ComponentChildren } from "preact";
import { Character } from "../../common/art/character";
import { CHARACTERS } from "../../common/generated/facts";
import { MAIN_TABLE, table } from "../../common/page";
import { inGame } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { openLateSheet, rest } from "../background";
import { useDevice } from "../device/device";
import { Item, Language, Section } from "../parts/controls";
import { Offline } from "../parts/notices";
import type { Phone } from "../types";
import { NameForm } from "./name-form";
import { changeHands, lastOwner } from "./owners";
import { Recovery } from "./recovery";
import { TvButton } from "./tv-button";
import "./join.css";

/**
 * What surrounds anything shown before a device has joined.
 * `aside` stands beside the
 * language's button, and `face` between the greeters.
 */
export const Door = ({
  aside,
  face = "fox",
  children,
}: {
  aside?: ComponentChildren;
  face?: string;
  children: ComponentChildren;
}) => (
  <main class="page door stack">
    <div class="greeters">
      <Character character={face === "hare" ? "fox" : "hare"} />
      <Character character={face} mood="sly" />
      <Character character={face === "bear" ? "fox" : "bear"} mood="caught" />
    </div>
    <h1 class="shout" tabindex={-1} data-landing>
      {t("door.title")}
    </h1>
    {table !== MAIN_TABLE && <p class="lead">{t("door.table", { code: table })}</p>}
    {children}
    <div class="pair door-foot">
      {aside}
      <Language />
    </div>
  </main>
);

export function Join({ phone }: { phone: Phone }) {
  const { asking, removed, moved, locked, abandoned } = phone.view;
  const device = useDevice();
  const owner = lastOwner();
  const isOpen = asking === null && !locked;
  const full = phone.view.places_free === 0;
  const late = inGame(phone.view) && !full && !moved && !abandoned;
  const isWelcome = owner && isOpen && !removed && !moved;
  const face = owner ? CHARACTERS.find((each) => each === owner.character) : undefined;
  const invite = (
    <Item
      icon="code"
      label={t("invite")}
      onClick={() => openLateSheet((rest) => rest.InviteSheet)}
    />
  );
  return (
    <Door aside={invite} face={face}>
      <Offline phone={phone} />
      {!phone.listSharers && <TvButton />}
      {removed && !locked && (
        <p class="notice alarm" role="alert">
          {t("join.removed")}
        </p>
      )}
      {moved && (
        <p class="notice alarm" role="alert">
          {t("join.moved")}
        </p>
      )}
      {isWelcome && <p class="lead shout welcome-back">{named(["join.back", owner])}</p>}
      {abandoned && (
        <Section title={t("afresh.about")}>
          <button class="button gold" onClick={() => phone.send({ do: "afresh" })}>
            {t("afresh")}
          </button>
        </Section>
      )}
      {isOpen && late && <p class="lead">{t("join.late")}</p>}
      {isOpen && full && <p class="lead">{t("join.full")}</p>}
      {asking === null && locked && <Locked host={phone.view.host} />}
      <div hidden={!isOpen}>
        <NameForm phone={phone} initial={owner ? owner.name : ""} action={t("join")} />
      </div>
      {owner && isOpen && !phone.listSharers && (
        <button class="button" onClick={() => changeHands(device)}>
          {t("join.not_me")}
        </button>
      )}
      <Recovery phone={phone} />
      {rest && <rest.AnotherTable phone={phone} />}
    </Door>
  );
}

const Locked = ({ host }: { host: string | null }) => (
  <div role="status">
    <Section title={t("household.locked")}>
      {host !== null && <p>{named(["join.locked", { name: host }])}</p>}
      <p class="aside">{t("join.locked.own")}</p>
    </Section>
  </div>
);
