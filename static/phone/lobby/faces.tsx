// The people in the lobby, as faces in their order of play. A tap on one leads to what can be done
// about them.

import { Character, Cushion } from "../../common/art/character";
import type { Seat } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { Fit } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { openLateSheet } from "../background";
import { Icon } from "../parts/controls";
import type { Joined } from "../types";

/** The fewest rows, as even as they can be, with at most five faces in each. */
const columnsFor = (count: number) => Math.max(4, Math.ceil(count / Math.ceil(count / 5)));

export function Faces({ phone }: { phone: Joined }) {
  const { seats, you } = phone.view;
  const unseated = you.seat === null ? [{ ...you, online: true, wins: 0, cushion: false }] : [];
  const people = [...seats, ...unseated];
  const count = people.length + 1;
  return (
    <ul
      class="faces"
      style={{ "--columns": columnsFor(count) }}
      data-rows={Math.ceil(count / columnsFor(count))}
      aria-label={t("lobby.seats", { count: seats.length })}
    >
      {people.map((person) => (
        <li key={person.id}>
          <Face phone={phone} person={person} />
        </li>
      ))}
      <li key="add">
        <button
          class="sitter"
          aria-haspopup="dialog"
          onClick={() => openLateSheet((rest) => rest.AddSheet)}
        >
          <span class="portrait">
            <span class="empty-chair">
              <Icon name="plus" />
            </span>
          </span>
          <Fit as="span" class="sitter-name">
            {t("add")}
          </Fit>
        </button>
      </li>
    </ul>
  );
}

export type Person = Pick<
  Seat,
  "id" | "name" | "character" | "online" | "wins" | "host" | "standing" | "cushion"
>;

function Face({ phone, person }: { phone: Joined; person: Person }) {
  const { you, house } = phone.view;
  const { id, name, character, online, wins, cushion } = person;
  const isCrowned = house.crowns.includes(id);
  const isYou = id === you.id;
  const opens = isYou || you.host;
  const open = () => openLateSheet((rest) => (isYou ? rest.YourselfSheet : rest.personSheet(id)));
  const Tag = opens ? "button" : "div";
  const byBot = ["bot", "held", "idle"].includes(person.standing);
  const awake = isCrowned ? "winning" : isYou ? "sly" : "calm";
  const tags = [
    isCrowned && t("household.champion"),
    cushion && t("household.cushioned"),
    person.host && t("tag.host"),
    byBot && t(person.standing === "bot" ? "tag.a_bot" : "tag.held"),
    !online && t("tag.away"),
    wins > 0 && t("wins", { count: wins }),
  ];
  return (
    <Tag
      class={classes("sitter", isYou && "own")}
      aria-haspopup={opens ? "dialog" : undefined}
      onClick={opens ? open : undefined}
    >
      <span class="for-readers">
        {[opens ? t("people.options", { name }) : name, ...tags].filter(Boolean).join(", ")}
      </span>
      <span class="portrait" aria-hidden="true">
        {cushion && <Cushion />}
        <Character character={character} mood={online ? awake : "asleep"} />
        {(byBot || isYou) && (
          <span class="badge">
            <Icon name={byBot ? "bot" : "pencil"} />
          </span>
        )}
        {wins > 0 && <span class="badge won shout">{wins}</span>}
      </span>
      <span aria-hidden="true">
        <Fit as="span" class="sitter-name">
          <bdi>{name}</bdi>
        </Fit>
      </span>
    </Tag>
  );
}
