// Reacting. The tray takes the top bar's own room, so that it covers no card and no button.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Character } from "../../common/art/character";
import { EMOJI } from "../../common/art/drawing";
import { REACTIONS } from "../../common/generated/facts";
import type { Reaction } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import type { Guest, Joined } from "../types";
import { Tool } from "./controls";

export function Reactions({
  phone,
  open,
  setOpen,
}: {
  phone: Joined;
  open: boolean;
  setOpen: (open: boolean) => void;
}) {
  const ref = useRef<HTMLDivElement>(null);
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
function Tray({ people, shut }: { people: Guest[]; shut: () => void }) {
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
  const react = (reaction: Reaction["reaction"]) => {
    shut();
    who.send({ do: "react", reaction });
  };
  return (
    <div class="tray">
      {REACTIONS.map((name) => (
        <button aria-label={t(`reaction.${name}`)} onClick={() => react(name)}>
          {EMOJI[name]}
        </button>
      ))}
    </div>
  );
}
