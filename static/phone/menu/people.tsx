// Who is here: the seats, the audience, and anyone who has a win and is sitting out.

import { wearsPie } from "../../common/store/forfeit";
import { hasGone, inGame, sittingOut } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { IconButton } from "../parts/controls";
import { Sheet, confirmFirst, openSheet } from "../parts/sheet";
import type { Joined } from "../types";
import { LockSwitch, PersonRow, describe, personSheet } from "./person";

export function PeopleSheet({ phone }: { phone: Joined }) {
  const { view } = phone;
  const { watchers, you } = view;
  // Only the host can do anything about them.
  const listed = you.host ? watchers : [];
  const seats = view.seats.filter((seat) => inGame(view) || !hasGone(seat));
  const unlisted = sittingOut(view).filter(({ id }) => !listed.some((each) => each.id === id));
  const reset = () => confirmFirst({ topic: "reset", command: { do: "reset_score" } });
  return (
    <Sheet title={t("people")}>
      <ol class="people">
        {seats.map((seat) => (
          <Row key={seat.id} phone={phone} person={seat} />
        ))}
      </ol>
      {watchers.length > 0 && <h3>{t("people.watching", { count: watchers.length })}</h3>}
      <ul class="people">
        {listed.map((watcher) => (
          <Row key={watcher.id} phone={phone} person={watcher} />
        ))}
        {unlisted.map((person) => (
          <PersonRow
            key={person.id}
            person={person}
            about={[t("tag.out"), t("wins", { count: person.wins })]}
          />
        ))}
      </ul>
      <LockSwitch phone={phone} />
      {you.host && view.score.length > 0 && (
        <button class="button danger" onClick={reset}>
          {t("reset")}
        </button>
      )}
    </Sheet>
  );
}

function Row({ phone, person }: { phone: Joined; person: Parameters<typeof describe>[1] }) {
  const { view } = phone;
  const { id, name, standing } = person;
  const isSettled = standing === "removed" || (standing === "bot" && inGame(view));
  const isPied = wearsPie(
    view,
    view.seats.findIndex((seat) => seat.id === id),
  );
  return (
    <PersonRow person={person} about={describe(view, person)} mood={isPied ? "pied" : undefined}>
      {view.you.host && id !== view.you.id && !isSettled && (
        <IconButton
          icon="more"
          label={t("people.options", { name })}
          onClick={() => openSheet(personSheet(id))}
        />
      )}
    </PersonRow>
  );
}
