// Deleting the history, or forgetting one member. Either takes a second, deliberate tap.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fetchOnce } from "../common/connection/requests";
import type { Refusal } from "../common/generated/types";
import { t } from "../common/text/i18n";
import { about } from "../common/text/names";
import { refusalText } from "../common/text/words";

type Asker = { onDeleted: () => void };
type Props = Asker & {
  path: string;
  ask: ComponentChildren;
  sure: ComponentChildren;
  yes: string;
  no: string;
};

/** The question scrolls into view, which can bring "yes" under the second half of a double tap. */
const SECOND_THOUGHTS_MS = 800;
const SCRUBBING_MS = 20000;

export const DeleteHistory = ({ total, ...asker }: Asker & { total: number }) => (
  <Delete
    {...asker}
    path="history"
    ask={t("history.delete")}
    sure={t("history.delete.sure", { count: total })}
    yes={t("history.delete.yes")}
    no={t("history.delete.no")}
  />
);

export const ForgetMember = ({
  member: { id, name },
  ...asker
}: Asker & { member: { id: string | null; name: string } }) => (
  <Delete
    {...asker}
    path={`members/${id}`}
    ask={about("member.forget", name)}
    sure={t("member.forget.sure")}
    yes={t("member.forget.yes")}
    no={t("member.forget.no")}
  />
);

function Delete(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="delete">
      <button class="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        <span>{asking ? props.no : props.ask}</span>
      </button>
      {asking && <Question {...props} />}
    </div>
  );
}

function Question({ path, sure, yes, onDeleted }: Props) {
  const [armed, setArmed] = useState(false);
  const [problem, setProblem] = useState("");
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current!.focus();
    const timer = setTimeout(() => setArmed(true), SECOND_THOUGHTS_MS);
    return () => clearTimeout(timer);
  }, []);

  async function remove() {
    try {
      const response = await fetchOnce(path, { method: "DELETE" }, SCRUBBING_MS);
      if (response.ok) onDeleted();
      else setProblem(refusalText((await response.json()) as Refusal));
    } catch {
      setProblem(t("refusal.no_answer"));
    }
  }

  return (
    <div class="delete-question" role="group" aria-labelledby="sure" tabindex={-1} ref={box}>
      <p id="sure">
        {sure} {t("history.delete.backups")}
      </p>
      <button class="button is-danger" aria-disabled={!armed} onClick={() => armed && remove()}>
        {yes}
      </button>
      <p role="alert">{problem}</p>
    </div>
  );
}
