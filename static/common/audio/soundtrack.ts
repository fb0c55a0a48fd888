// All that the room hears from one device: effects, music and the voice, as the host has set them.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { isLifted } from "../store/forfeit";
import type { Shown } from "../store/store";
import { remarkText } from "../table/caption";
import { useTableSounds } from "./cues";
import { useMusic } from "./music/conductor";
import { setWanted, useSound } from "./speaker";
import { speak, stopSpeaking } from "./speech";

/** The cast's voices, by face. The croupier's is 1. */
const PITCHES: Record<string, number | undefined> = {
  mouse: 1.8,
  frog: 1.5,
  raccoon: 1.25,
  owl: 1.1,
  pig: 0.8,
  shark: 0.65,
  bull: 0.4,
};

/**
 * Until a page calls this, it makes no sound at all.
 * @param on Whether this device is online, and is the one to make the sound.
 */
export function useSoundtrack(shown: Shown, on: boolean) {
  const { view, call, caption: remark, ending } = shown;
  const { muted, voice } = view.show;
  const wanted = on && !muted;
  useLayoutEffect(() => {
    setWanted(wanted);
    return () => setWanted(false);
  }, [wanted]);
  useTableSounds(shown, on);
  // The winner's fanfare and the podium's drum roll have the room to themselves.
  const part = ending?.part;
  useMusic(view, wanted && part !== "celebration" && part !== "ceremony");

  const sound = useSound();
  const mayTalk = wanted && voice && !sound.muted;
  useEffect(() => (mayTalk ? stopSpeaking : undefined), [mayTalk]);
  // A sentence may outlast its caption, but it does not run on over a call, a lid or a winner.
  const interruption = (call || ending || isLifted(view)) && shown.beat;
  useEffect(() => {
    if (interruption && mayTalk) stopSpeaking();
  }, [interruption]);
  useEffect(() => {
    if (!remark || !mayTalk) return;
    const speaker = view.seats.find(({ id }) => id === remark.speaker);
    const nameless = Object.keys(remark.values).length === 0;
    speak(remarkText(remark), { pitch: speaker && PITCHES[speaker.character], nameless });
  }, [remark?.id]);
}
