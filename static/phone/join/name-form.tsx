// The name field, for joining and for changing a name. A refusal shows in place and keeps the typing.

import type { Ref } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MemberFace, Refusal, View } from "../../common/generated/types";
import { joinAs, type Join } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { refusalText } from "../../common/text/words";
import { remember } from "../../common/ui/storage";
import { useDevice } from "../device/device";
import { closeSheet, sendAndClose } from "../parts/sheet";
import type { Phone } from "../types";
import { takeEarlyDoor } from "./early-door";
import { Members } from "./members";
import { changeHands, lastOwner } from "./owners";
import { WhoAreYou, membersNamed } from "./who";

/** A join that waits for the phone's new token to connect. */
let waiting: Join | null = null;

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
  const [early] = useState(takeEarlyDoor);
  const [name, setName] = useState(early?.name || (waiting?.name ?? initial));
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [question, setQuestion] = useState<{ members: MemberFace[]; watch: boolean } | null>(null);
  const owner = you || phone.listSharers ? null : lastOwner();
  const known = you ? { ...you, id: you.member ?? "" } : owner;
  /** The member whom this phone has been until now. */
  const own = known?.id ? known : null;
  const field = useRef<HTMLInputElement>(null);
  const namesake = seatedNamesake(refusal, phone.view);

  // The way back to an away seat is further down: under a keyboard, or off a small screen.
  useLayoutEffect(() => {
    if (namesake !== "refusal.name_away" || !field.current) return;
    field.current.blur();
    field.current.scrollIntoView();
  }, [refusal, namesake]);

  useLayoutEffect(() => {
    if (waiting) send(waiting);
    waiting = null;
    if (early && early.caret !== null) {
      field.current?.focus({ preventScroll: true });
      field.current?.setSelectionRange(early.caret, early.caret);
    }
    if (early?.tapped) join(early.tapped === "watch");
  }, []);

  async function send(command: Join) {
    setQuestion(null);
    const answer = await phone.act(command);
    if (!answer.ok) refuse(answer);
    else if (you) closeSheet();
  }

  function refuse(answer: Refusal) {
    setRefusal(answer);
    if (answer.error !== "name_away") field.current?.focus();
  }

  /** Asks who they are only if a member could be meant. */
  async function join(watch: boolean) {
    const typed = joinAs(name, watch);
    if (you && (you.has_played || name.trim() === you.name)) return send(typed);
    if (!you && name.trim() === own?.name) {
      // With no name given, a card that the owner has renamed keeps its new one.
      const answer = await phone.act({ ...typed, name: null, member: own.id });
      if (answer.ok) return;
      if (answer.error !== "no_such_member") return refuse(answer);
      remember("member", "");
    }
    const found = await membersNamed(name);
    if (!("members" in found)) return refuse(found);
    const mine = found.members.find((each) => each.id === own?.id || isOwnersFace(each));
    if (mine) return send({ ...typed, member: mine.id });
    const members = own && name.trim() !== own.name ? [...found.members, own] : found.members;
    // A name that is in use is refused whoever they are, and the refusal offers the way back.
    if (members.length === 0 || isInUse(name, phone.view)) return send(typed);
    setQuestion({ members, watch });
  }

  const isOwnersFace = (member: MemberFace) =>
    owner?.id === "" && member.name === owner.name && member.character === owner.character;

  function joinAsMember(member: MemberFace | null, watch = false) {
    const typed = joinAs(name, watch);
    if (member && member.id === own?.id) return send({ ...typed, member: member.id });
    const command = member ? { ...typed, name: null, member: member.id } : { ...typed, new: true };
    if (you || !own) return send(command);
    // This token may have played tonight, and would then stay its owner's under any name.
    waiting = command;
    changeHands(device);
  }

  function submit(event: Event) {
    event.preventDefault();
    join(false);
  }

  function edit(typed: string) {
    setName(typed);
    setRefusal(null);
  }

  if (question) {
    return (
      <WhoAreYou
        members={question.members}
        choose={(member) => joinAsMember(member, question.watch)}
        cancel={() => setQuestion(null)}
      />
    );
  }
  const problem = refusal ? (namesake ? t(namesake, refusal.details) : refusalText(refusal)) : "";
  const offersMembers = !you && !initial && house.last_evening !== null;
  return (
    <form class="stack" onSubmit={submit}>
      {offersMembers && <Members choose={joinAsMember} />}
      <NameField name={name} problem={problem} onEdit={edit} field={field} />
      {refusal && <WatcherAway phone={phone} refusal={refusal} />}
      <button class="button gold big">{action}</button>
      {!you && !phone.listSharers && (
        <button type="button" class="button" onClick={() => join(true)}>
          {t("join.watch")}
        </button>
      )}
    </form>
  );
}

export const NameField = ({
  name,
  problem,
  onEdit,
  field,
}: {
  name: string;
  problem: string;
  onEdit: (typed: string) => void;
  field?: Ref<HTMLInputElement>;
}) => (
  <>
    <label for="name">{t("name")}</label>
    <input
      id="name"
      class="field"
      dir="auto"
      autocomplete="nickname"
      autocapitalize="words"
      spellcheck={false}
      enterkeyhint="go"
      aria-invalid={problem !== ""}
      aria-describedby="name-refusal"
      value={name}
      onInput={({ currentTarget }) => onEdit(currentTarget.value)}
      ref={field}
    />
    <p class="refusal" id="name-refusal" role="alert">
      {problem}
    </p>
  </>
);

const isInUse = (typed: string, { seats, watchers, you }: View) =>
  [...seats, ...watchers].some(
    ({ id, name }) => id !== you?.id && name.toLowerCase() === typed.trim().toLowerCase(),
  );

/** The door does not list the audience, so a watcher finds their place again by typing their name. */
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
