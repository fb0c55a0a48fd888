// Reacting. The tray takes the top bar's own room, so that it covers no card and no button.

import { Character } from "../../common/art/character";
import { REACTIONS } from "../../common/art/reactions";
import { t } from "../../common/text/i18n";
import { lazy } from "../../common/ui/lazy";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Tool } from "./controls";

import type { Joined } from "../types";

/** Other people's, for a phone with no TV to show them. */
export const Cheers = lazy(() => import("../no-tv/room").then((module) => module.Cheers), {
  styles: ["common/table/table.css", "phone/show/show.css"],
});

export function Reactions({
  phone,
  open,
  setOpen,
}: {
  phone: Joined;
  open: boolean;
  setOpen: (open: boolean) => void;
}) {
  const ref = useRef<HTMLElement>(null);
  const shut = () => {
    setOpen(false);
    if (ref.current) (ref.current.firstElementChild as HTMLElement).focus();
  };
  useLayoutEffect(() => {
    const shutIfOutside = (click: MouseEvent) => {
      if (ref.current && !click.composedPath().includes(ref.current)) setOpen(false);
    };
    document.addEventListener("click", shutIfOutside);
    return () => document.removeEventListener("click", shutIfOutside);
  }, []);
  return (
    <div class="reactions" ref={ref} onKeyDown={(e: KeyboardEvent) => e.key === "Escape" && shut()}>
      <Tool name="react" aria-expanded={open} onClick={() => setOpen(!open)} />
      {open && <Tray people={phone.everyone} shut={shut} />}
    </div>
  );
}

/** A shared phone first asks whose it is. */
function Tray({ people, shut }: { people: Joined[]; shut: () => void }) {
  const [id, setId] = useState(people[0] && people.length === 1 ? people[0].view.you.id : null);
  const who = people.find(({ view }) => view.you.id === id);
  if (!who) {
    return (
      <div class="tray">
        {people.map(({ view: { you } }) => (
          <button aria-label={t("ask.me", { name: you.name })} onClick={() => setId(you.id)}>
            <Character character={you.character} />
          </button>
        ))}
      </div>
    );
  }
  const react = (reaction: string) => {
    shut();
    who.send({ do: "react", reaction });
  };
  return (
    <div class="tray">
      {Object.entries(REACTIONS).map(([name, emoji]) => (
        <button aria-label={t(`reaction.${name}`)} onClick={() => react(name)}>
          {emoji}
        </button>
      ))}
    </div>
  );
}
