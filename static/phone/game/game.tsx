// A game as a player sees it: a hand and three buttons.

import { keyIn, t } from "../../common/text/i18n";
import { rest } from "../background";
import { useDevice } from "../device/device";
import { useChoice } from "../hand/choice";
import { Hand, useLayout } from "../hand/hand";
import { Handed, useHanding } from "../hand/handed";
import { FEW, RankKeys } from "../hand/ranks";
import { Smuggled, useSmuggled } from "../hand/smuggled";
import type { Joined } from "../types";
import { Actions } from "./actions";
import { Frame, useRoom } from "./frame";
import { story } from "./headline";
import { coaching, hint, useLearning } from "./hints";
import { PublicTable } from "./public-table";

export function Game({ phone }: { phone: Joined }) {
  const { view } = phone;
  // A shared phone has its curtain instead.
  const hidden = useDevice().prefers.hidden && !phone.listSharers;
  const handing = useHanding(view);
  const choice = useChoice(view, handing?.way === "got" ? handing.cards : []);
  const { learning, countPlay } = useLearning();
  const smuggled = useSmuggled(view);
  const room = useRoom();
  const hasKeys = view.rules.order === "near" || view.rules.order === "same";
  const needsVoice = view.show.on_phones || view.taught || learning || hasKeys;
  const { layout, crowded } = useLayout(view, room, { hidden, needsVoice });
  // Someone who may still call needs the hand sizes, so the keys wait until they pick a card.
  const isDeciding = view.claim !== null && choice.cards.length === 0;
  const chooses = choice.ranks.length > 1 && !isDeciding && !view.paused && !view.you.held;
  const count = view.you.hand.length;
  const isNothingToTell = view.you.beginner && smuggled.count === 0;
  const bar = {
    hideable: true,
    status: hidden || isNothingToTell ? t("cards", { count }) : <Smuggled {...smuggled} />,
    pleased: !hidden && smuggled.more > 0,
  };

  return (
    <Frame
      {...{ phone, bar, room, crowded }}
      story={story(phone)}
      keys={chooses && <RankKeys choice={choice} />}
      manyKeys={chooses && choice.ranks.length > FEW}
      advice={
        view.taught ? coaching(view, choice, hidden) : learning ? hint(view, choice, hidden) : null
      }
      aside={handing && <Handed handing={handing} hidden={hidden} />}
      middle={
        count > 0 ? (
          layout && (
            <>
              {view.show.on_phones && rest && (
                <rest.Spotlight
                  view={view}
                  height={(crowded ? room.most : room.usual).height - layout.height}
                />
              )}
              <Hand {...{ choice, layout, hidden }} />
            </>
          )
        ) : (
          <NoCards phone={phone} />
        )
      }
    >
      <Actions phone={phone} choice={choice} onPlayed={countPlay} />
    </Frame>
  );
}

function NoCards({ phone }: { phone: Joined }) {
  const { seats, you } = phone.view;
  const { place } = seats[you.seat as number];
  return (
    <section class="stack scrolls" data-scrolls tabindex={0} aria-label={t("people")}>
      {place && (
        <p class="out shout">
          {t("out")}
          <br />
          {t("place.you", { nth: t(keyIn("nth", place)) })}
        </p>
      )}
      <PublicTable phone={phone} />
    </section>
  );
}
