// For the owner: handing over the host's role, removing someone, and the lock.

import { useState } from "preact/hooks";
import { Character } from "../../common/art/character";
import type { Command, Refusal, Seat, View, Watcher } from "../../common/generated/types";
import { inGame } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { about } from "../../common/text/names";
import { refusalText } from "../../common/text/words";
import type { Show } from "../types";
import { Panel, Switch } from "./panel";

export type Person = Seat | Watcher;

export function OwnerPanel({ show: { view, act }, onClose }: { show: Show; onClose: () => void }) {
  const [chosenId, setChosenId] = useState<number | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const people = peopleAt(view);
  const chosen = people.find(({ id }) => id === chosenId);

  const choose = (id: number | null) => {
    setChosenId(id);
    setRefusal(null);
  };
  const send = async (command: Command) => {
    const answer = await act(command);
    if (answer.ok) choose(null);
    else setRefusal(answer);
  };

  return (
    <Panel title={t("owner")} onClose={onClose}>
      <div class="tv-owner" onClickCapture={ignoreSecondClick}>
        {chosen ? (
          <About view={view} person={chosen} send={send} back={() => choose(null)} />
        ) : (
          <Everyone view={view} people={people} send={send} choose={choose} />
        )}
      </div>
      <p class="tv-refusal" role="alert">
        {refusal && refusalText(refusal)}
      </p>
    </Panel>
  );
}

/** The first has put another button under the pointer. */
const ignoreSecondClick = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();

/** Those about whom something can still be done. */
function peopleAt(view: View): Person[] {
  const settled = ["removed", inGame(view) ? "bot" : "left"];
  return [...view.seats, ...view.watchers].filter(({ standing }) => !settled.includes(standing));
}

const Everyone = ({
  view,
  people,
  send,
  choose,
}: {
  view: View;
  people: Person[];
  send: (command: Command) => void;
  choose: (id: number) => void;
}) => (
  <>
    <p>{t(people.length ? "owner.about" : "owner.nobody")}</p>
    <div class="tv-choices tv-people">
      {people.map((person) => (
        <button key={person.id} class="tv-button tv-person" onClick={() => choose(person.id)}>
          <Who view={view} person={person} />
        </button>
      ))}
    </div>
    <Switch
      label={t("owner.lock")}
      on={view.locked}
      onClick={() => send({ do: "lock", on: !view.locked })}
    />
  </>
);

function Who({ view, person }: { view: View; person: Person }) {
  const { name, online, standing } = person;
  const tags = [
    name === view.host && t("tv.host"),
    standing === "bot" && t("owner.bot"),
    !("character" in person) && t("owner.watching"),
    !online && t("table.away"),
  ];
  return (
    <>
      {"character" in person && (
        <Character character={person.character} mood={online ? "calm" : "asleep"} />
      )}
      <span>
        <bdi class="table-clipped">{name}</bdi>{" "}
        <small class="table-clipped">{tags.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}

/** Back comes first and so takes the focus, in case Enter is pressed twice. */
function About({
  view,
  person,
  send,
  back,
}: {
  view: View;
  person: Person;
  send: (command: Command) => void;
  back: () => void;
}) {
  const { id: player, name, standing, online } = person;
  const isPlaying = inGame(view) && "cards" in person;
  const mayHost = online && name !== view.host && standing !== "bot" && standing !== "left";
  const sends = (command: "make_host" | "remove") => () => send({ do: command, player });
  return (
    <div class="tv-chosen">
      <div class="tv-person">
        <Who view={view} person={person} />
      </div>
      <button class="tv-button" onClick={back}>
        {t("owner.back")}
      </button>
      {mayHost && (
        <button class="tv-button" onClick={sends("make_host")}>
          {t("owner.make_host")}
        </button>
      )}
      <button class="tv-button tv-danger" onClick={sends("remove")}>
        <span class="table-clipped">{about("owner.remove", name)}</span>
      </button>
      {isPlaying && <p>{t("owner.remove.in_game")}</p>}
      {standing !== "bot" && !view.locked && <p>{t("owner.remove.unlocked")}</p>}
    </div>
  );
}
