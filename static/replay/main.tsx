// The replay page: a finished game, step by step, with every card face up.

import "../common/ui/base.css";
import "../common/art/art.css";
import { useMemo } from "preact/hooks";
import {
  LoadFailed,
  Masthead,
  askEarly,
  scrollOrMoveFocus,
  useArrows,
  useJson,
} from "../common/archive/frame";
import { linkTo } from "../common/archive/way-back";
import type { Replay } from "../common/generated/types";
import { t, useLanguage } from "../common/text/i18n";
import { classes } from "../common/ui/helpers";
import { startPage } from "../common/ui/start";
import { recall } from "../common/ui/storage";
import { Controls, usePlayhead } from "./controls";
import { Felt } from "./felt";
import { framesOf } from "./frames";
import { Hands } from "./hands";
import "./replay.css";

/** As this device has it set, on its TV page or its phone page. */
const fourColour = recall("fourColour") === "true";

const replayUrl = `games/${document.body.dataset.game}.json`;

function ReplayPage() {
  useLanguage();
  useArrows(["ArrowUp", "ArrowDown"], scrollOrMoveFocus);
  const { data, failed, reload } = useJson<Replay>(replayUrl);
  return (
    <>
      <Masthead title={t("replay.title")}>
        <a class="button" href={`${linkTo("history")}#${document.body.dataset.game}`}>
          {t("history.title")}
        </a>
      </Masthead>
      <main>
        {failed && <LoadFailed retry={reload} />}
        {data && <Table game={withEveryoneNamed(data)} />}
      </main>
    </>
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

askEarly(replayUrl);
startPage(<ReplayPage />, ["archive", "show"]);
