// What the host can do about one person or bot, and the order in which they all sit.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Character, colourOf } from "../../common/art/character";
import type { MoodName } from "../../common/art/moods";
import type { Seat, Watcher } from "../../common/generated/types";
import { STOOD_IN_FOR, hasGone, inGame } from "../../common/table/situation";
import { keyIn, t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { refusalText } from "../../common/text/words";
import { NameField } from "../join/name-form";
import { IconButton, Switch } from "../parts/controls";
import {
  Sheet,
  closeSheet,
  confirmFirst,
  openSheet,
  sendAndClose,
  type SheetView,
  type Topic,
} from "../parts/sheet";
import type { Joined, OwnView } from "../types";
import "./people.css";

export function describe(view: OwnView, person: Seat | Watcher) {
  const seat = "cards" in person ? person : null;
  const scored = view.score.find(({ id }) => id === person.id);
  const wins = scored && t("wins", { count: scored.wins });
  return [
    person.id === view.you.id && t("tag.you"),
    ...(seat ? describeSeat(seat) : [t(keyIn("tag", person.standing))]),
    !person.online && !hasGone(person) && t("tag.away"),
    seat && inGame(view) ? t("cards", { count: seat.cards }) : wins,
  ];
}

const describeSeat = (seat: Seat) => [
  seat.host && t("tag.host"),
  seat.standing === "bot" && seat.level && t("tag.bot", { level: t(`level.${seat.level}`) }),
  hasGone(seat) && t(keyIn("tag", seat.standing)),
  seat.held && t("tag.held"),
  seat.cushion && t("household.cushioned"),
  ["rising", "benched"].includes(seat.standing) && t("tag.rising"),
];

export const personSheet =
  (id: number): SheetView =>
  ({ phone }) => <PersonSheet phone={phone} id={id} />;

function PersonSheet({ phone, id }: { phone: Joined; id: number }) {
  const { view } = phone;
  const seat = view.seats.find((each) => each.id === id);
  const person = view.you.host && (seat || view.watchers.find((each) => each.id === id));
  useLayoutEffect(() => {
    if (!person) closeSheet();
  });
  if (!person) return null;

  const { name } = person;
  const isBot = person.standing === "bot";
  const playing = seat && inGame(view);
  const atOnce = (command: "remove" | "give_to_bot") => () =>
    sendAndClose(phone, { do: command, player: id });
  const confirm = (topic: Topic, command: "remove" | "make_host") => () =>
    confirmFirst({ topic, name, command: { do: command, player: id } });
  const remove = isBot
    ? atOnce("remove")
    : confirm(playing ? "remove_in_game" : "remove", "remove");
  return (
    <Sheet title={<bdi>{name}</bdi>}>
      <p class="aside">{describe(view, person).filter(Boolean).join(" · ")}</p>
      <CushionSwitch phone={phone} id={id} />
      {playing && !STOOD_IN_FOR.includes(seat.standing) && (
        <button class="button" onClick={atOnce("give_to_bot")}>
          {t("to_bot")} <small>{t("to_bot.about")}</small>
        </button>
      )}
      {seat && view.phase === "lobby" && (
        <button class="button" onClick={() => openSheet(OrderSheet)}>
          {t("order")}
        </button>
      )}
      {!isBot && (
        <button class="button" onClick={() => openSheet(renameSheet(person))}>
          {t("rename.guest")}
        </button>
      )}
      {view.you.heirs.includes(id) && (
        <button class="button" onClick={confirm("make_host", "make_host")}>
          {t("make_host")}
        </button>
      )}
      <button class="button danger" onClick={remove}>
        <span>{named(["remove", { name }])}</span>
      </button>
    </Sheet>
  );
}

const renameSheet =
  (guest: Seat | Watcher): SheetView =>
  ({ phone }) => <RenameSheet phone={phone} guest={guest} />;

function RenameSheet({ phone, guest }: { phone: Joined; guest: Seat | Watcher }) {
  const [name, setName] = useState(guest.name);
  const [problem, setProblem] = useState("");
  function edit(typed: string) {
    setName(typed);
    setProblem("");
  }
  async function save(event: Event) {
    event.preventDefault();
    const answer = await phone.act({ do: "rename", player: guest.id, name });
    if (answer.ok) closeSheet();
    else setProblem(refusalText(answer));
  }
  return (
    <Sheet title={t("rename.guest")}>
      <form class="stack" onSubmit={save}>
        <NameField name={name} problem={problem} onEdit={edit} />
        <button class="button gold big">{t("rename.save")}</button>
      </form>
    </Sheet>
  );
}

const OrderSheet = ({ phone }: { phone: Joined }) => (
  <Sheet title={t("order")}>
    <p class="aside">{t("order.about")}</p>
    <ol class="people">
      {phone.view.seats.map((seat, index) => (
        <PersonRow key={seat.id} person={seat} about={[]}>
          <OrderButtons phone={phone} seat={seat} index={index} />
        </PersonRow>
      ))}
    </ol>
    <button class="button gold" onClick={closeSheet}>
      {t("done")}
    </button>
  </Sheet>
);

function OrderButtons({ phone, seat, index }: { phone: Joined; seat: Seat; index: number }) {
  const ids = phone.view.seats.map(({ id }) => id);
  return (["up", "down"] as const).map((way) => {
    const to = way === "up" ? index - 1 : index + 1;
    const atTheEnd = to < 0 || to === ids.length;
    const swap = () => {
      if (atTheEnd) return;
      const players = [...ids];
      players[index] = ids[to];
      players[to] = ids[index];
      phone.send({ do: "order", players });
    };
    const label = t(`order.${way}`, { name: seat.name });
    return <IconButton icon={way} label={label} off={atTheEnd} onClick={swap} />;
  });
}

export const PersonRow = ({
  person: { name, character, online },
  about,
  mood,
  children,
}: {
  person: { name: string; character?: string; online?: boolean };
  about: unknown[];
  mood?: MoodName;
  children?: ComponentChildren;
}) => (
  <li class="row person">
    {character && (
      <Character character={character} mood={mood || (online === false ? "asleep" : "calm")} />
    )}
    <p class="grows">
      <bdi style={{ color: character && colourOf(character) }}>{name}</bdi>
      <small>{about.filter(Boolean).join(" · ")}</small>
    </p>
    {children}
  </li>
);

export const LockSwitch = ({ phone: { view, send } }: { phone: Joined }) =>
  view.you.host && (
    <Switch
      label={t("lock")}
      about={t("lock.about")}
      on={view.locked}
      onToggle={() => send({ do: "lock", on: !view.locked })}
    />
  );

export function CushionSwitch({ phone: { view, send }, id }: { phone: Joined; id: number }) {
  const seat = view.seats.find((each) => each.id === id);
  if (!view.you.host || inGame(view) || !seat || seat.standing === "bot" || hasGone(seat))
    return null;
  return (
    <Switch
      label={t("cushion")}
      about={t("cushion.about")}
      on={seat.cushion}
      onToggle={() => send({ do: "cushion", player: id, on: !seat.cushion })}
    />
  );
}
