// The household's faces at the door, for a phone that knows nobody. One tap joins as that member.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Character } from "../../common/art/character";
import { getJson } from "../../common/connection/requests";
import type { MemberFace } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { Fit } from "../../common/ui/fit";
import { Icon } from "../parts/controls";

const IN_A_ROW = 5;

export function Members({ choose }: { choose: (member: MemberFace) => unknown }) {
  const [members, setMembers] = useState<MemberFace[] | null>(null);
  const [unfolded, setUnfolded] = useState(false);
  useEffect(() => {
    // Without an answer there are just no faces, and a typed name does as well.
    getJson<{ members: MemberFace[] }>("members").then(
      (answer) => setMembers(answer.members),
      () => setMembers([]),
    );
  }, []);
  // Their place is kept while they are fetched, so that the field does not move under a thumb.
  if (members === null) return <div class="members" />;
  if (members.length === 0) return null;

  const isFolded = !unfolded && members.length > IN_A_ROW;
  const shown = isFolded ? members.slice(0, IN_A_ROW - 1) : members;
  return (
    <div class="members">
      <p id="members">{t("join.members")}</p>
      <ul class="faces" style={{ "--columns": IN_A_ROW }} aria-labelledby="members">
        {shown.map((member) => (
          <Portrait
            key={member.id}
            label={t("ask.me", { name: member.name })}
            name={member.name}
            onClick={() => choose(member)}
          >
            <Character character={member.character} />
          </Portrait>
        ))}
        {isFolded && (
          <Portrait name={t("join.more")} onClick={() => setUnfolded(true)}>
            <span class="empty-chair">
              <Icon name="more" />
            </span>
          </Portrait>
        )}
      </ul>
    </div>
  );
}

const Portrait = ({
  name,
  label,
  onClick,
  children,
}: {
  name: string;
  label?: string;
  onClick: () => unknown;
  children: ComponentChildren;
}) => (
  <li>
    <button type="button" class="sitter" aria-label={label} onClick={onClick}>
      <span class="portrait">{children}</span>
      <Fit as="span" class="sitter-name">
        <bdi>{name}</bdi>
      </Fit>
    </button>
  </li>
);
