// This screen's own switches: sound, full screen, and a panel for the rest.

import { useState } from "preact/hooks";
import { useSound } from "../../common/audio/speaker";
import { useSpeech } from "../../common/audio/speech";
import { t } from "../../common/text/i18n";
import { classes } from "../../common/ui/helpers";
import { LanguagePicker } from "../../common/ui/language-picker";
import { isTheTv, setIsTheTv } from "../../common/ui/tv-screen";
import type { Show } from "../types";
import { OwnerPanel } from "./owner-panel";
import { Panel, Switch } from "./panel";
import { useRemoteInHand } from "./remote";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";
const ICONS = {
  sound: `${SPEAKER}M15.5 9q2.2 3 0 6M18.5 6.5q4 5.5 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  people: "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20q6.5-10 13 0M16 5q4 3.2 0 6.4M18.5 15.5q2 1.8 3 4.5",
};

export function Controls({
  show,
  fourColour,
  onFourColour,
}: {
  show: Show;
  fourColour: boolean;
  onFourColour: () => void;
}) {
  const hostMuted = show.view.show.muted;
  const isOwner = show.network !== null && show.network.local;
  const sound = useSound();
  const speech = useSpeech();
  const inHand = useRemoteInHand();
  const [open, setOpen] = useState(false);
  // Whoever obeys the prompt by clicking the speaker wants sound, so that click does not mute.
  // A key press, whose `detail` is 0, always does.
  const toggleSound = ({ detail }: MouseEvent) => {
    if (!sound.blocked || detail === 0) sound.toggle();
  };
  return (
    <>
      <div class={classes("tv-controls", !inHand && "tv-idle")}>
        <div class="tv-icons">
          <IconButton
            icon={sound.muted || hostMuted ? ICONS.muted : ICONS.sound}
            label={t("tv.mute")}
            pressed={sound.muted}
            onClick={toggleSound}
          />
          <IconButton
            icon={ICONS.fullScreen}
            label={t("tv.full_screen")}
            onClick={toggleFullScreen}
          />
          <IconButton
            icon={ICONS.settings}
            label={t("tv.settings")}
            onClick={() => setOpen(true)}
          />
          {isOwner && (
            <IconButton
              icon={ICONS.people}
              label={t("owner")}
              onClick={() => show.open(OwnerPanel)}
            />
          )}
        </div>
        {hostMuted && <p class="tv-prompt">{t("tv.host_muted")}</p>}
        {sound.blocked && <p class="tv-prompt">{t("tv.sound_prompt")}</p>}
      </div>
      {open && (
        <Panel title={t("tv.settings")} onClose={() => setOpen(false)}>
          {speech.available && (
            <>
              <Switch label={t("tv.speech")} on={speech.on} onClick={speech.toggle} />
              {speech.on && <p>{t("tv.speech.about")}</p>}
            </>
          )}
          <Switch label={t("tv.four_colour")} on={fourColour} onClick={onFourColour} />
          <TvSwitch />
          <LanguagePicker class="tv-choices" button="tv-button" />
          {!isOwner && <p class="tv-aside">{t("tv.not_owner")}</p>}
        </Panel>
      )}
    </>
  );
}

function TvSwitch() {
  const [on, setOn] = useState(isTheTv);
  const toggle = () => {
    setIsTheTv(!on);
    setOn(!on);
  };
  return <Switch label={t("is_the_tv")} on={on} onClick={toggle} />;
}

function IconButton({
  icon,
  label,
  pressed,
  onClick,
}: {
  icon: string;
  label: string;
  pressed?: boolean;
  onClick: (event: MouseEvent) => void;
}) {
  return (
    <button
      class="tv-button tv-icon"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

/** Chromium 68 and Safari 15 have only the prefixed calls. */
function toggleFullScreen() {
  const all = document.documentElement;
  if (document.fullscreenElement || document.webkitFullscreenElement) {
    (document.exitFullscreen || document.webkitExitFullscreen).call(document);
  } else {
    (all.requestFullscreen || all.webkitRequestFullscreen).call(all);
  }
}
