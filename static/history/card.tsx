// One member's card: their portrait, wins, poker face, rivals and bests.

import type { ComponentChildren } from "preact";
import { linkTo } from "./address";
import { ANIMALS } from "../common/art/animals";
import { Character, colourOf, drawFigure } from "../common/art/character";
import { CREAM, GOLD, INK, Picture } from "../common/art/drawing";
import { MOODS, type MoodName } from "../common/art/moods";
import type { MemberCard, Rival } from "../common/generated/types";
import { RECORD_KINDS, featText } from "../common/table/records";
import { keyIn, t } from "../common/text/i18n";
import { Name } from "../common/text/names";
import { classes } from "../common/ui/helpers";
import { ForgetMember } from "./delete";
import { EditMember } from "./edit";
import { gamesText } from "./games";
import { isChampion, isSame } from "./household";
import { HowToBeOwner } from "./owner";
import { Share } from "./share";
import { Tells } from "./tells";

export function Card({ card }: { card: MemberCard }) {
  const crowned = isChampion(card.house, card);
  const tally = [
    gamesText(card.games),
    card.wins > 0 && t("wins", { count: card.wins }),
    card.titles > 0 && t("member.titles", { count: card.titles }),
  ];
  const leave = () => location.replace(linkTo("history"));
  return (
    <article class="member-card">
      <header>
        <Portrait member={card} crowned={crowned} />
        <div>
          <h2 class="shout">
            <Name player={card} />
          </h2>
          {crowned && <p class="is-gold">{t("household.champion")}</p>}
          <p>{tally.filter(Boolean).join("\u00a0· ")}</p>
        </div>
      </header>
      <div class="card-panels">
        <Wins card={card} />
        <PokerFace card={card} />
        <Rivals title={t("member.catches")} rivals={card.catches} mood="caught" />
        <Rivals title={t("member.caught_by")} rivals={card.caught_by} mood="glaring" />
      </div>
      <Bests card={card} />
      <Tells tells={card.tells} />
      {card.can_delete && <EditMember card={card} />}
      {card.can_delete ? <ForgetMember member={card} onDeleted={leave} /> : <HowToBeOwner />}
    </article>
  );
}

const Panel = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="card-panel">
    <h3 class="shout">{title}</h3>
    {children}
  </section>
);

/** A mixed match has titles, and no games of its own. */
function Wins({ card }: { card: MemberCard }) {
  const mostPlayedFirst = [...card.by_game].sort((one, other) => other.games - one.games);
  return (
    <Panel title={t("member.wins")}>
      {mostPlayedFirst.map(({ game, games, wins, titles }) => (
        <Share count={wins} of={games} colour="gold">
          {game === "mixed" ? t("member.mixed") : t(keyIn("preset", game))}
          {titles > 0 && (
            <>
              {" "}
              <span class="card-titles">{t("member.titles", { count: titles })}</span>
            </>
          )}
        </Share>
      ))}
      {card.by_game.length === 0 && <p class="is-quiet">{t("member.nothing")}</p>}
    </Panel>
  );
}

function PokerFace({ card }: { card: MemberCard }) {
  const shares = [
    { label: t("member.lies"), count: card.lies, of: card.plays, colour: "red" },
    { label: t("member.through"), count: card.lies_through, of: card.lies, colour: "violet" },
    {
      label: t("member.right"),
      count: card.challenges_right,
      of: card.challenges,
      colour: "green",
    },
  ].filter(({ of }) => of > 0);
  return (
    <Panel title={t("member.poker_face")}>
      {shares.map(({ label, ...share }) => (
        <Share {...share}>{label}</Share>
      ))}
      {shares.length === 0 && <p class="is-quiet">{t("member.nothing")}</p>}
    </Panel>
  );
}

const Rivals = ({ title, rivals, mood }: { title: string; rivals: Rival[]; mood: MoodName }) => (
  <Panel title={title}>
    {rivals.length === 0 && <p class="is-quiet">{t("member.nobody")}</p>}
    <ol class="rivals">
      {rivals.map((rival) => (
        <li>
          <Character character={rival.character} mood={mood} />
          <Name player={rival} />
          <small>{t("member.times", { count: rival.count })}</small>
        </li>
      ))}
    </ol>
  </Panel>
);

function Bests({ card }: { card: MemberCard }) {
  const kinds = RECORD_KINDS.filter((kind) => kind in card.bests);
  const held = card.house.records.filter((record) => isSame(record, card));
  if (kinds.length === 0) return null;
  return (
    <section class="card-wide">
      <h3 class="shout">{t("member.bests")}</h3>
      <ul class="tiles">
        {kinds.map((kind) => {
          const isRecord = held.some((record) => record.kind === kind);
          return (
            <li class={classes("best", isRecord && "is-record")}>
              <h4>{t(`record.${kind}`)}</h4>
              <p>{featText(kind, card.bests[kind])}</p>
              {isRecord && <p class="is-gold">{t("member.record")}</p>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const STAR = "M0 -6L1.8 -2.2L6 -1.8L3 1.2L3.8 5.4L0 3.2L-3.8 5.4L-3 1.2L-6 -1.8L-1.8 -2.2Z";

function Portrait({
  member: { character, name },
  crowned,
}: {
  member: { character: string; name: string };
  crowned: boolean;
}) {
  const index = (
    <>
      <text x="-34" y="-51" fill={INK} font-size="19" text-anchor="middle">
        {Array.from(name)[0]}
      </text>
      <path d={STAR} transform="translate(-18 -57.5)" fill={GOLD} stroke={INK} stroke-width="1" />
    </>
  );
  return (
    <Picture class="character portrait shout" viewBox="-50 -70 100 140">
      <rect x="-50" y="-70" width="100" height="140" rx="9" fill={CREAM} />
      <rect
        x="-43"
        y="-46"
        width="86"
        height="92"
        rx="6"
        fill={colourOf(character)}
        opacity="0.4"
      />
      {index}
      <g transform="rotate(180)">{index}</g>
      <g transform="scale(.84)">
        {drawFigure(ANIMALS[character], MOODS[crowned ? "winning" : "sly"])}
      </g>
    </Picture>
  );
}
