// A replay: a finished game, step by step, with every card face up.

import { useMemo } from "preact/hooks";
import type { Replay } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { classes } from "../../common/ui/helpers";
import { recall } from "../../common/ui/storage";
import { LoadFailed, Nothing } from "../frame";
import { useJson } from "../loading";
import { scrollOrMoveFocus, useArrows } from "../remote";
import { Controls, usePlayhead } from "./controls";
import { Felt } from "./felt";
import { framesOf } from "./frames";
import { Hands } from "./hands";
import "./replay.css";

/** As this device has it set, on its TV page or its phone page. */
const fourColour = recall("fourColour") === "true";

export function ReplayPage({ url }: { url: string }) {
  useArrows(["ArrowUp", "ArrowDown"], scrollOrMoveFocus);
  const { data, failed, isGone, reload } = useJson<Replay>(url);
  return (
    <main>
      {isGone && <Nothing title={t("missing.game.title")} hint={t("missing.game.why")} />}
      {failed && !isGone && <LoadFailed retry={reload} />}
      {data && <Table game={withEveryoneNamed(data)} />}
    </main>
  );
}

/** Someone who has been forgotten has no name, and a sentence needs one. */
const withEveryoneNamed = (game: Replay): Replay => ({
  ...game,
  players: game.players.map((each) => ({ ...each, name: each.name || t("household.nameless") })),
});

function Table({ game }: { game: Replay }) {
  const frames = useMemo(() => framesOf(game), [game.id]);
  const playhead = usePlayhead(frames.length - 1);
  const frame = frames[playhead.at];
  return (
    <div class={classes("replay", fourColour && "four-colour")}>
      <Felt game={game} frame={frame} announce={!playhead.running} />
      <Hands game={game} frame={frame} />
      <Controls game={game} frames={frames} playhead={playhead} />
    </div>
  );
}
