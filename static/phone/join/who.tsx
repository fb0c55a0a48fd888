// "Are you this Sam?" A name alone never makes someone a member on our pages: they are asked.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Character } from "../../common/art/character";
import { fetchOnce } from "../../common/connection/requests";
import type { MemberFace, Refusal } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";

/** The members who have this name, whatever its accents. */
export const membersNamed = (name: string): Promise<{ members: MemberFace[] } | Refusal> =>
  fetchOnce(`members?${new URLSearchParams({ name })}`)
    .then((response) => response.json() as Promise<{ members: MemberFace[] } | Refusal>)
    .catch(() => ({ ok: false, error: "offline" }));

/** `choose` gets null for someone new. */
export function WhoAreYou({
  members,
  choose,
  cancel,
}: {
  members: MemberFace[];
  choose: (member: MemberFace | null) => void;
  cancel: () => void;
}) {
  const ref = useRef<HTMLDivElement>(null);
  // Focus also puts the keyboard away, and has the question read out.
  useLayoutEffect(() => ref.current!.focus(), []);
  const isOne = members.length === 1;
  return (
    <div class="stack who" role="group" aria-labelledby="who" tabindex={-1} ref={ref}>
      <h2 class="shout" id="who">
        {isOne ? named(["who.one", { name: members[0].name }]) : t("who.several")}
      </h2>
      {members.map((member) => (
        <button key={member.id} class="button gold with-face" onClick={() => choose(member)}>
          <Character character={member.character} />
          <span class="grows">{named(["ask.me", { name: member.name }])}</span>
        </button>
      ))}
      <button class="button" onClick={() => choose(null)}>
        {t("who.new")}
      </button>
      <button class="button" onClick={cancel}>
        {t("cancel")}
      </button>
    </div>
  );
}
