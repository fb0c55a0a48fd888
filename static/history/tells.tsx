// What a member has found out about the cast. It shows only what they saw for themselves.

import { Character } from "../common/art/character";
import { EMOJI } from "../common/art/drawing";
import { CAST } from "../common/generated/facts";
import type { Reaction, Tell } from "../common/generated/types";
import { t } from "../common/text/i18n";
import { Name } from "../common/text/names";
import { classes } from "../common/ui/helpers";
import { LittleCards } from "./share";

export const Tells = ({ tells }: { tells: Tell[] }) => (
  <section class="card-wide">
    <div class="section-head">
      <h3 class="shout">{t("member.tells")}</h3>
      <p>{t("member.tells.about")}</p>
    </div>
    <ul class="tiles tells">
      {CAST.map((bot) => (
        <Suspect bot={bot} seen={tells.find(({ who }) => who === bot.who)} />
      ))}
    </ul>
  </section>
);

function Suspect({ bot, seen }: { bot: (typeof CAST)[number]; seen?: Tell }) {
  const reaction = seen?.reaction as Reaction["reaction"] | null | undefined;
  const sign = reaction ? (
    <span class="tell-sign" role="img" aria-label={t(`reaction.${reaction}`)}>
      {EMOJI[reaction]}
    </span>
  ) : (
    <span class="tell-sign shout" aria-hidden="true">
      ?
    </span>
  );
  return (
    <li class={classes("tell", !seen && "is-unmet")}>
      <div class="tell-face">
        <Character character={bot.character} mood={reaction ? "caught" : "sly"} />
        {seen && sign}
      </div>
      <h4>
        <Name player={bot} />
      </h4>
      {seen && reaction ? (
        <>
          <LittleCards count={seen.lies} of={seen.plays} colour="red" />
          <p>{t("member.tells.lies", { count: seen.lies, of: seen.plays })}</p>
        </>
      ) : (
        <p class="is-quiet">{t(seen ? "member.tells.unspotted" : "member.tells.unmet")}</p>
      )}
    </li>
  );
}
