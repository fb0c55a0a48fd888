// The replay page: a finished game, step by step, with every card face up.

import { loadText, t, useLanguage } from "../common/text/i18n";
import { hearEveryFinger } from "../common/ui/fingers";
import { root } from "../common/page";
import { recall } from "../common/ui/storage";
import { render } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../common/ui/helpers";
import { LoadFailed, Masthead, scrollOrMoveFocus, useArrows } from "../common/archive/frame";
import { useJson } from "../common/archive/frame";
import { linkTo } from "../common/archive/way-back";
import { Controls, usePlayhead } from "./controls";
import { Felt } from "./felt";
import { framesOf } from "./frames";
import { Hands } from "./hands";

import type { Replay } from "../common/generated/types";

/** As this device has it set, on its TV page or its phone page. */
const fourColour = recall("fourColour") === "true";

function ReplayPage() {
  useLanguage();
  useArrows(["ArrowUp", "ArrowDown"], scrollOrMoveFocus);
  const { data, failed, reload } = useJson(`/games/${document.body.dataset.game}.json`);
  return (
    <>
      <Masthead title={t("replay.title")}>
        <a class="button" href={`${linkTo("/history")}#${document.body.dataset.game}`}>
          {t("history.title")}
        </a>
      </Masthead>
      <main>
        {failed && <LoadFailed retry={reload} />}
        {data && <Table game={data} />}
      </main>
    </>
  );
}

function Table({ game }: { game: Replay }) {
  const frames = useMemo(() => framesOf(game), [game]);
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

hearEveryFinger();
loadText(["history", "recap", "replay"]).then(() => render(<ReplayPage />, root));
