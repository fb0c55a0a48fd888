// The name field, for joining and for changing a name. A refusal shows in place and keeps the typing.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal, View } from "../../common/generated/types";
import { joinAs } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { refusalText } from "../../common/text/words";
import { useDevice } from "../device/device";
import { closeSheet, sendAndClose } from "../parts/sheet";
import type { Phone } from "../types";
import { Members } from "./members";
import { changeHands, shelvedToken } from "./owners";

/** A join that waits for its owner's line to open. */
let returning: { name: string; watch: boolean } | null = null;

export function NameForm({
  phone,
  initial,
  action,
}: {
  phone: Phone;
  initial: string;
  action: string;
}) {
  const { you, house } = phone.view;
  const device = useDevice();
  const [name, setName] = useState(initial);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const namesake = seatedNamesake(refusal, phone.view);

  // The way back to an away seat is further down: under a keyboard, or off a small screen.
  useLayoutEffect(() => {
    if (namesake !== "refusal.name_away" || !field.current) return;
    field.current.blur();
    field.current.scrollIntoView();
  }, [refusal, namesake]);

  useLayoutEffect(() => {
    if (returning) join(returning.name, returning.watch);
    returning = null;
  }, []);

  async function join(chosen: string, watch = false): Promise<void> {
    const theirs = !you && !phone.listSharers && shelvedToken(phone, chosen);
    if (theirs) {
      returning = { name: chosen, watch };
      changeHands(phone, device, theirs);
      return;
    }
    setName(chosen);
    const answer = await phone.act(joinAs(chosen, watch));
    if (answer.ok) {
      if (you) closeSheet();
    } else {
      setRefusal(answer);
      if (field.current && answer.error !== "name_away") field.current.focus();
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    join(name);
  }

  function edit({ currentTarget }: { currentTarget: HTMLInputElement }) {
    setName(currentTarget.value);
    setRefusal(null);
  }

  const offersMembers = !you && !initial && house.last_evening !== null;
  return (
    <form class="stack" onSubmit={submit}>
      {offersMembers && <Members choose={join} />}
      <label for="name">{t("name")}</label>
      <input
        id="name"
        class="field"
        dir="auto"
        autocomplete="nickname"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={refusal !== null}
        aria-describedby="name-refusal"
        value={name}
        onInput={edit}
        ref={field}
      />
      <p class="refusal" id="name-refusal" role="alert">
        {refusal && (namesake ? t(namesake, refusal.details) : refusalText(refusal))}
      </p>
      {refusal && <WatcherAway phone={phone} refusal={refusal} />}
      <button class="button gold big">{action}</button>
      {!you && !phone.listSharers && (
        <button type="button" class="button" onClick={() => join(name, true)}>
          {t("join.watch")}
        </button>
      )}
    </form>
  );
}

/** The view does not list the audience, so a watcher finds their place again by typing their name. */
function WatcherAway({
  phone,
  refusal: { error, details = {} },
}: {
  phone: Phone;
  refusal: Refusal;
}) {
  const { seats, you } = phone.view;
  const hasSeat = you !== null && you.seat !== null;
  if (error !== "name_away" || hasSeat || seats.some(({ id }) => id === details.player))
    return null;
  const ask = () => sendAndClose(phone, { do: "ask_seat", player: Number(details.player) });
  return (
    <button type="button" class="button" onClick={ask}>
      <span>{named(["ask.me", details])}</span>
    </button>
  );
}

/**
 * Why a newcomer may not have someone's name. It follows the seat, because someone who is changing
 * phones closes the old one while reading this.
 * @returns A catalogue key.
 */
function seatedNamesake(
  refusal: Refusal | null,
  { you, seats }: View,
): "name.elsewhere" | "refusal.name_away" | null {
  const taken = !you && refusal?.details?.name;
  if (!taken) return null;
  const seat = seats.find(({ name }) => name === taken);
  if (!seat) return refusal.error === "name_taken" ? "name.elsewhere" : null;
  if (seat.standing === "bot") return null;
  return seat.online ? "name.elsewhere" : "refusal.name_away";
}
