// The owner renames a member, or merges their card into another.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "./address";
import { Character } from "../common/art/character";
import { getJson, postJson } from "../common/connection/requests";
import type { Ack, History, MemberCard, MemberFace } from "../common/generated/types";
import { t, type Key } from "../common/text/i18n";
import { about } from "../common/text/names";
import { refusalText } from "../common/text/words";
import { Question } from "./delete";

export const EditMember = ({ card }: { card: MemberCard }) => (
  <>
    <Unfolding label="member.rename">
      <Rename card={card} />
    </Unfolding>
    <Unfolding label="member.merge">
      <Merge card={card} />
    </Unfolding>
  </>
);

function Unfolding({ label, children }: { label: Key; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="edit">
      <button class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t(label)}
      </button>
      {isOpen && children}
    </div>
  );
}

function Rename({ card }: { card: MemberCard }) {
  const [name, setName] = useState(card.name);
  const [problem, setProblem] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current!.focus(), []);

  async function save(event: Event) {
    event.preventDefault();
    const answer = await postJson<Ack>(`members/${card.id}`, { name });
    if (answer.ok) location.reload();
    else setProblem(refusalText(answer));
  }

  // Elsewhere on this page, these keys move the focus.
  function keepSidewaysArrows(event: KeyboardEvent) {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") event.stopPropagation();
  }

  return (
    <form class="edit-panel" onSubmit={save}>
      <label for="name">{t("member.rename.label")}</label>
      <input
        id="name"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={keepSidewaysArrows}
        ref={field}
      />
      <button class="button is-main">{t("member.rename.save")}</button>
      <p role="alert">{problem}</p>
    </form>
  );
}

/** Those of the same name, and then those who have played most. */
async function likeliestTwins(card: MemberCard): Promise<MemberFace[]> {
  const [{ members }, { players }] = await Promise.all([
    getJson<{ members: MemberFace[] }>(`members?${new URLSearchParams({ name: card.name })}`),
    getJson<History>("history.json"),
  ]);
  const all = [...members, ...players.filter(({ bot }) => !bot)] as MemberFace[];
  const ids = all.map(({ id }) => id);
  return all.filter(({ id }, index) => id !== card.id && ids.indexOf(id) === index);
}

function Merge({ card }: { card: MemberCard }) {
  const [others, setOthers] = useState<MemberFace[] | "failed">([]);
  const [into, setInto] = useState<MemberFace | null>(null);
  useEffect(() => {
    likeliestTwins(card).then(setOthers, () => setOthers("failed"));
  }, []);
  if (others === "failed") return <p role="alert">{t("refusal.no_answer")}</p>;
  return (
    <div class="edit-panel">
      <p id="which">{t("member.merge.which")}</p>
      <div role="group" aria-labelledby="which">
        {others.map((other) => (
          <button class="button" aria-pressed={other === into} onClick={() => setInto(other)}>
            <Character character={other.character} />
            <bdi>{other.name}</bdi>
          </button>
        ))}
      </div>
      {into && (
        <Question
          key={into.id}
          sure={about("member.merge.sure", into.name)}
          yes={t("member.merge.yes")}
          act={() => postJson<Ack>(`members/${card.id}`, { merge_into: into.id })}
          onDone={() => location.replace(linkTo("history", { member: into.id }))}
        />
      )}
    </div>
  );
}
