// What covers a hand on a shared phone until its owner lifts it.

import { Character, colourOf } from "../../common/art/character";
import { pieOr } from "../../common/store/forfeit";
import { t } from "../../common/text/i18n";
import { Fill } from "../../common/ui/fit";
import { useSettled } from "../device/taps";
import { Action } from "../game/actions";
import { named } from "../parts/controls";

import type { Member } from "./shared-phone";

export function Curtain({
  owner,
  lift,
  dismiss,
}: {
  owner: Member;
  lift: (member: Member) => void;
  dismiss?: (() => void) | false;
}) {
  const { name, character, seat } = owner.view.you;
  const settled = useSettled();
  return (
    <section class="curtain" style={{ borderColor: colourOf(character) }}>
      <Character character={character} mood={pieOr(owner.view, seat, "sly")} />
      <h2 class="shout" aria-live="polite">
        <Fill>{named(["sharing.hand_to", { name }])}</Fill>
      </h2>
      <div class="curtain-buttons">
        <Action
          kind="lift"
          ready={settled}
          label={named(["sharing.lift", { name }])}
          onClick={() => settled && lift(owner)}
        />
        {dismiss && <Action kind="pass" ready label={t("cancel")} onClick={dismiss} />}
      </div>
    </section>
  );
}
